<?xml version="1.0" encoding="UTF-8"?>
<section rule="x-sum">
  <lesson id="x-sum-single">
    <alias>X-Sums Sudoku</alias>
    <alias>First X digits</alias>
    <summary>An X-sum gives its first digit, or the last one that it lacks.</summary>
    <idea>
      A circled number outside the grid is the sum of the nearest digits in its row or column. The
      first of them says how many to add, itself included. A row that starts 3, 6, 5 has the clue
      14, so with the 3 and the 6 placed you could work out the 5.
    </idea>
    <idea>
      Some clues give the first digit away. A 1 can only be a lone 1, and a 3 is 2 and then 1.
      Others leave a few choices, and the cell may see all but one.
    </idea>
    <spot>
      Always begin with the cell next to the clue. If it is filled, count off that many cells and
      see whether just one is empty. If not, try the clues that are very small or very large.
    </spot>
    <task pick="target">
      Select a cell that an X-sum settles: its first cell, or the only empty one in the sum.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="x-sum-length">
    <summary>The size of the sum limits how many digits it can have.</summary>
    <idea aside="9">
      Take a clue of 20 on a 9×9 grid. With a first digit of 2 or less, the sum would be at most 2+9
      = 11. With 6 or more, it would be at least 1+2+3+4+5+6 = 21. That leaves 3, 4 or 5 for the
      first cell.
    </idea>
    <spot>
      Learn the least that each length makes: 3 for two digits, then 6, 10, 15, 21, 28, 36 and 45.
      The clue cannot be below that. For the other limit, add the first digit to the highest digits
      that could follow it.
    </spot>
    <task>
      Select a whole row or column whose first cell has a candidate too small or too large for its
      X-sum.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="x-sum-digits">
    <summary>With its length known, the rest of an X-sum is a cage.</summary>
    <idea>
      A clue of 12 with a 3 first leaves 9 for the next two cells. That is 1+8, 2+7 or 4+5, since
      3+6 would use the 3 again. If the line has its 7 elsewhere, 2+7 is out too, and those cells
      cannot be 2. When only one combination is left, the rest of the line cannot hold its digits.
    </idea>
    <spot>
      Once the first digit is known, take it from the clue and mark off the cells that it counts.
      For a long sum, look at the few cells beyond it instead: on a 9×9 grid they make 45 less the
      clue.
    </spot>
    <task>
      Select a whole row or column whose X-sum has a known length, and rules out a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="x-sum-cases">
    <summary>Try each first digit, and remove what none of them allows.</summary>
    <idea>
      A clue of 9 starts with 2 or 3. With 2 first, the next cell must be 7. With 3 first, the next
      two make the remaining 6, and if the third cell can be neither 2 nor 4, that takes 1+5. So the
      second cell is 1, 5 or 7, whichever length is right.
    </idea>
    <idea>
      A case can also fail. If the second cell could be neither 1 nor 5, the sum could not start
      with 3.
    </idea>
    <spot>
      Pick a clue whose first cell has two or three candidates, and write out the combinations for
      each. The cells nearest the clue are in every case, so they lose the most.
    </spot>
    <task>
      Select a whole row or column with a candidate that no first digit of its X-sum allows.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
