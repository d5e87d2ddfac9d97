<?xml version="1.0" encoding="UTF-8"?>
<section rule="thermo">
  <lesson id="thermo-single">
    <alias>Thermo Sudoku</alias>
    <alias>Thermometer Sudoku</alias>
    <summary>Digits on a thermometer squeeze a cell down to one choice.</summary>
    <idea aside="2">
      Along a thermometer, the digits rise from the round bulb to the tip. They may rise by any
      amount, so 2, 3, 7 will do, but they never stay level.
    </idea>
    <idea aside="1">
      A cell between a 4 and a 6 must be 5. Between a 4 and a 7 it is 5 or 6, and if it already sees
      a 6, that leaves the 5. Distance counts too: two cells before a 3 there is room only for a 1.
    </idea>
    <spot>
      Look for a low digit far from the bulb, a high digit far from the tip, or two digits with
      little room between them. Name the few digits that fit, and look for them in the cell’s row,
      column and box.
    </spot>
    <task pick="target">
      Select a cell that the digits on its thermometer, and those that it sees, leave with one
      digit.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="thermo-bounds">
    <alias>Thermo range</alias>
    <alias>Thermo minimum and maximum</alias>
    <summary>Each cell must leave room for the cells before and after it.</summary>
    <idea aside="4 9">
      A thermometer rises by at least 1 at every step, so its second cell is at least 2 and its
      third at least 3. Counting down from the tip gives each cell a ceiling. On a 9×9 grid, a
      thermometer of seven cells has 1 to 3 in its bulb, 2 to 4 next, and 7 to 9 at its tip.
    </idea>
    <idea aside="4">
      Whatever lifts one cell lifts all those after it. If the bulb cannot be 1 or 2, it is at least
      3, the next cell at least 4, and so on up the line.
    </idea>
    <spot>
      Start with the longest thermometer. Walk up from the bulb giving each cell the lowest digit
      that it can take, then down from the tip with the highest. Walk it again whenever a cell loses
      its lowest or highest candidate.
    </spot>
    <task>
      Select the whole of a thermometer that has a candidate too high or too low for its place.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
