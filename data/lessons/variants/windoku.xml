<?xml version="1.0" encoding="UTF-8"?>
<section rule="windoku">
  <lesson id="windoku" technique="hidden-single">
    <title>Shaded Windows</title>
    <alias>Windoku</alias>
    <alias>Hyper Sudoku</alias>
    <alias>NRC Sudoku</alias>
    <alias>Four-box Sudoku</alias>
    <summary>Shaded regions are extra boxes that overlap the usual ones.</summary>
    <idea>
      No digit repeats in a shaded region. On a 9×9 grid there are usually four, called windows, and
      each takes a part of four boxes. A window of nine cells holds every digit, so it can have a
      last place for one, just as a box can.
    </idea>
    <idea>
      A window also passes digits between the boxes under it. A 2 in one of its corners keeps 2 out
      of the shaded cells of the other three boxes, which may leave one of them a single place.
    </idea>
    <spot>
      Scan each digit through the boxes, and then once more through the windows. On a 9×9 grid look
      hardest at the corner boxes: a window covers four of their cells, and one digit crosses off
      all four.
    </spot>
    <task pick="target">
      Select a cell that is the only place for a digit, once you count the shaded regions.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
