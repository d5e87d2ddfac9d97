<?xml version="1.0" encoding="UTF-8"?>
<section rule="entropic">
  <lesson id="entropic-single">
    <alias>Entropy lines</alias>
    <alias>Peach line</alias>
    <summary>A line tells whether a cell is low, middle or high, and that settles it.</summary>
    <idea aside="1 3">
      Any three successive cells on a peach line hold a low, a middle and a high digit. On a 9×9
      grid those are 1 to 3, 4 to 6 and 7 to 9. On a 6×6 grid they are 1 and 2, 3 and 4, and 5 and
      6.
    </idea>
    <idea>
      So on a 9×9 grid, a cell between a 2 and an 8 is a middle digit. If it already sees 4 and 6,
      it must be 5. A digit three cells along the line helps just as much, as it is always of the
      same kind.
    </idea>
    <spot>
      Read the placed digits on a line as low, middle or high, and forget their values. When that
      gives you the kind of an empty cell, there are only two or three digits to look for.
    </spot>
    <task pick="target">
      Select a cell that the digits on its entropic line, and those that it sees, leave with one
      digit.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="entropic-bands">
    <alias>Entropy coloring</alias>
    <alias>Low, middle, high</alias>
    <summary>The order of low, middle and high repeats along the whole line.</summary>
    <idea>
      The first three cells of a line have one digit of each kind, and so do the second, third and
      fourth. So the fourth is of the same kind as the first, and the line repeats every three
      cells. Letter them A, B, C, A, B, C: each letter has its own kind.
    </idea>
    <idea>
      What you learn of one cell holds for its whole letter. If one A cannot be high, no A can. If
      one B is low, every B is, and no A or C.
    </idea>
    <spot>
      Shade a line in three colors by turns. Look for a cell that has lost all its candidates of one
      kind, and pass that on to its color. Once two colors are known, the third takes what is left.
    </spot>
    <task>Select the whole of an entropic line whose repeating order removes a candidate.</task>
    <example/>
    <example/>
  </lesson>
</section>
