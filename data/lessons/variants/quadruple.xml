<?xml version="1.0" encoding="UTF-8"?>
<section rule="quadruple">
  <lesson id="quadruple-single">
    <alias>Quadruples</alias>
    <alias>Quad clues</alias>
    <alias>Corner circles</alias>
    <summary>A digit in a circle has just one of the four cells left.</summary>
    <idea>
      A circle on the corner where four cells meet lists digits that appear in those cells. It does
      not say which goes where. A digit that is listed twice appears twice, in cells that touch only
      at the corner.
    </idea>
    <idea>
      So you can scan the four cells like a tiny box. If the circle lists a 7, one 7 rules out the
      top two cells and another the left two, that leaves only the bottom right. And if the missing
      digits take every empty cell, a cell that sees all but one of them gets that one.
    </idea>
    <spot>
      For each digit in a circle, look along the two rows and two columns that pass it. Each hit
      takes away half of the cells.
    </spot>
    <task pick="target">
      Select a cell that the digits listed in a circle, and the placed digits, settle.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="quadruple-cells">
    <summary>When the listed digits need every cell, nothing else fits.</summary>
    <idea aside="2 5">
      A circle that lists 1, 4, 6 and 9 uses all four of its cells, so they lose every other
      candidate. A shorter list gets there later. If a circle lists 2, 3 and 8 and one cell turns
      out to be a 5, the spare cell is spent, and the other three hold just 2, 3 and 8.
    </idea>
    <spot>
      Mark the circles with four digits at the start. For the rest, count the listed digits that are
      still missing and the cells that are still empty, and act when the two counts are equal.
    </spot>
    <task>
      Select the four cells around a circle whose missing digits take every cell that is left.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="quadruple-digit">
    <alias>Quadruple pointing</alias>
    <summary>A listed digit is around its circle, so not in cells that see all its places.</summary>
    <idea>
      If a circle lists a 3 and its two lower cells cannot take it, the 3 must go in one of the
      upper two. Wherever it goes, the rest of that row sees it and cannot be 3. With just one place
      left, the digit goes there. And the digits of a circle that lies inside one box leave all the
      other cells of that box.
    </idea>
    <spot>
      Circles on a box border are worth a second look, since a digit placed in one box pushes the
      listed digit to the two cells in the other. Those share both a box and a line, and clear the
      digit from both.
    </spot>
    <task>
      Select the four cells around a circle that places a listed digit or takes it from another
      cell.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="quadruple-places">
    <summary>Each listed digit needs a cell of its own.</summary>
    <idea>
      A circle lists 2, 5 and 7, and both the 2 and the 5 fit only in its two upper cells. Then they
      fill those cells, like a hidden pair, and all other candidates there can go. That includes the
      7, which has to be in a lower cell.
    </idea>
    <spot>
      Note the places of each listed digit among the four cells, and look for digits that crowd into
      the same ones. A digit that is listed twice needs two opposite cells, so if one cell cannot
      take it, the cell opposite cannot either.
    </spot>
    <task>
      Select the four cells around a circle where a candidate would leave a listed digit without a
      cell.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
