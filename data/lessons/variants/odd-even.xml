<?xml version="1.0" encoding="UTF-8"?>
<section rule="odd-even">
  <lesson id="odd-even-single">
    <alias>Even-odd Sudoku</alias>
    <alias>Parity Sudoku</alias>
    <summary>A circle or square rules out half of the digits, and that settles a cell.</summary>
    <idea>
      A cell with a gray circle holds an odd digit, and one with a gray square an even digit.
      Unmarked cells may hold either. On a 9×9 grid a square can only be 2, 4, 6 or 8, so one that
      sees 2, 4 and 8 must be 6.
    </idea>
    <idea aside="7">
      The marks also close cells to a digit. If a box has three places for its 7 and two of them are
      squares, that leaves only the third.
    </idea>
    <spot>
      Check each square against the even digits that it sees, and each circle against the odd ones.
      When you scan for an odd digit, treat all the squares as filled, and for an even digit all the
      circles.
    </spot>
    <task pick="target">
      Select a cell whose digit follows from the circles and squares and the placed digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="odd-even-cells">
    <alias>Parity</alias>
    <summary>Circles lose their even candidates, and squares their odd ones.</summary>
    <idea>
      Pencil marks that come from rows, columns and boxes know nothing of the shapes. A square
      marked 2, 7 and 8 is really down to 2 and 8. Clearing out the wrong half often uncovers a pair
      or a single.
    </idea>
    <spot>
      Go over the shapes once, as soon as you have pencil marks. Then count them in each row, column
      and box: on a 9×9 grid, four squares use up all the even digits, and every other cell there is
      odd.
    </spot>
    <task>
      Select all the circles that still have an even candidate, or all the squares that still have
      an odd one.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
