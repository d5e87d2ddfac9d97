<?xml version="1.0" encoding="UTF-8"?>
<section rule="pencil-marks">
  <lesson id="given-marks-single">
    <alias>Pencilmark Sudoku</alias>
    <alias>Sukaku</alias>
    <alias>Given candidates</alias>
    <summary>The digits printed in a cell, with those placed around it, settle a cell.</summary>
    <idea>
      A cell with small digits along its bottom edge holds one of them. They are part of the puzzle,
      like givens, and unlike your own pencil marks they cannot be wrong. A cell that lists 2, 5 and
      8 and sees a 2 and an 8 must be 5.
    </idea>
    <idea aside="4">
      What a cell does not list matters as much. If a row has two places for its 4 and one of them
      lists other digits only, the 4 goes in the other.
    </idea>
    <spot>
      Check the shortest lists against their rows, columns and boxes. When you scan for a digit,
      pass over every cell whose list lacks it, as if it were filled.
    </spot>
    <task pick="target">
      Select a cell whose digit follows from the given marks and the placed digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="given-marks">
    <summary>A cell keeps only the candidates that are printed in it.</summary>
    <idea aside="4">
      The placed digits may leave a cell 1, 3, 6 and 7, while its given marks allow only 3, 4 and 7.
      It has to satisfy both, so its candidates are 3 and 7. From there on, these are pencil marks
      like any others, ready for pairs and pointing.
    </idea>
    <spot>
      When you start on pencil marks, do the cells with printed digits first, and work from the
      printed list instead of from all the digits. Two cells in one line that list the same two
      digits are a naked pair from the start.
    </spot>
    <task>Select all the cells that have a candidate which their given marks do not list.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
