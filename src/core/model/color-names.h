#pragma once

/* The translated name of one of the colors that a player paints with, numbered from 1. */
const char *ari_name_color (int number);
