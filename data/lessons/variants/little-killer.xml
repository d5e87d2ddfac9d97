<?xml version="1.0" encoding="UTF-8"?>
<section rule="little-killer">
  <lesson id="little-killer-last-cell">
    <alias>Little Killer Sudoku</alias>
    <alias>Diagonal sums</alias>
    <summary>The number outside gives the last digit on its diagonal.</summary>
    <idea>
      A number outside the grid with a small arrow is the sum of the diagonal that the arrow points
      along, all the way to the far edge. Digits may repeat on it, as long as they are in different
      boxes.
    </idea>
    <idea>
      If a diagonal of 20 holds 7, 3 and 7 and has one cell empty, that leaves 20 − 17 = 3 for it. A
      clue that points across a corner cell alone simply gives its digit.
    </idea>
    <spot>
      Trace each diagonal from its arrow, one cell at a time, as it is easy to slip onto the next
      one. The short ones near the corners fill up first.
    </spot>
    <task pick="target">Select the only empty cell on a diagonal that has a sum.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="little-killer-bounds">
    <summary>A very low or very high sum squeezes every cell on the diagonal.</summary>
    <idea aside="5">
      Work out the least that a diagonal can make, box by box. On a 9×9 grid, a diagonal of four
      cells has two in one box, which make at least 1+2, and two in boxes of their own, which can
      both be 1. That is 5. If the clue is 7, there is only 2 to spare, so the end cells are at most
      3 and the middle ones at most 4.
    </idea>
    <spot>
      Divide each clue by the length of its diagonal, and start where the result is nearest to 1 or
      to the highest digit. Do it again with what remains once some cells are filled, since a
      middling sum can turn into a tight one.
    </spot>
    <task>
      Select the whole of a diagonal that has a candidate too high or too low for its sum.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="little-killer-combinations">
    <summary>Only some digits can add up to what a diagonal still needs.</summary>
    <idea>
      Two empty cells on a diagonal that must make 4 are 1+3 if they share a box. If they do not,
      2+2 is possible too. So first see which cells must differ, and then try each candidate: it
      stays only if the other cells have digits that complete the sum.
    </idea>
    <spot>
      Look at diagonals that cut across a corner box, which are cages in all but name, and at longer
      ones with just two or three cells left. Subtract the placed digits, and pair off the
      candidates.
    </spot>
    <task>
      Select the whole of a diagonal that has a candidate with which its sum cannot be made.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="little-killer-single">
    <summary>A diagonal’s sum leaves a cell a few digits, and the cell sees all but one.</summary>
    <idea>
      On a 9×9 grid, two cells across a corner that add up to 17 are 8 and 9. If one of them already
      sees a 9, it must be the 8. Every cell of a diagonal has a row and a column to itself, so a
      digit that rules out one cell often leaves the other free.
    </idea>
    <spot>
      When what is left of a sum allows only two or three digits in a cell, look along that cell’s
      row and column before you write any pencil marks.
    </spot>
    <task pick="target">
      Select a cell that sees all but one of the digits that its diagonal sum allows there.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="little-killer-needed-digit">
    <summary>A diagonal cannot make its sum without a certain digit.</summary>
    <idea>
      On a 9×9 grid, three cells across a corner box that make 22 are 5+8+9 or 6+7+9. Either way the
      box has its 9 on the diagonal, so its other six cells cannot be 9. This takes empty cells that
      all see each other, since otherwise repeats give more ways to make the sum.
    </idea>
    <spot>
      Look for a diagonal whose empty cells all lie in one box. List the combinations for what is
      left of its sum, and clear any digit that they share from the rest of the box.
    </spot>
    <task>
      Select the whole of a diagonal that needs a digit, and so takes it from another cell.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
