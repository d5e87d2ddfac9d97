<?xml version="1.0" encoding="UTF-8"?>
<section rule="sandwich">
  <lesson id="sandwich-single">
    <alias>Sandwich Sudoku</alias>
    <alias>Between 1 and 9</alias>
    <summary>A sandwich sum places a crust, or the last digit of the filling.</summary>
    <idea aside="0">
      A plain number outside the grid is the sum of the digits that lie between the 1 and the
      highest digit in its row or column. Those two are the crusts, and are not counted. They may
      come in either order, and a 0 makes them neighbors.
    </idea>
    <idea>
      If a sandwich of 15 has both crusts and holds a 6, a 4 and one empty cell, that cell is 5. The
      sum can place a crust as well: a 3 takes exactly one digit, so if the 1 is at the end of the
      line, the other crust is two cells along.
    </idea>
    <spot>
      Find the crusts in each line that has a clue. With both placed, count the empty cells between
      them. With one, work out how far away the other can be, and check which of those cells can
      still take it.
    </spot>
    <task pick="target">
      Select a cell that a sandwich sum settles: a crust, or the last of a filling.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="sandwich-crusts">
    <alias>Sandwich length</alias>
    <alias>Ones and nines</alias>
    <summary>The sum says how far apart the 1 and the highest digit can be.</summary>
    <idea aside="35">
      A large sum needs many digits, and a small one few. On a 9×9 grid the filling comes from 2 to
      8, which make 35 in all, so a 35 puts the crusts at the two ends. A 30 takes five or six
      digits, and then none of the three middle cells has a partner far enough away to be a crust.
    </idea>
    <idea>
      Once one crust is placed, small sums tell as much. A 5 is a lone 5 or 2+3, so the other crust
      is two or three cells away. And a cell where every possible span ends must be a crust, so it
      loses all its other candidates.
    </idea>
    <spot>
      Start with the largest clues. Work out the fewest and the most digits that make the sum, and
      slide a sandwich of each length along the line. It helps to color the cells that cannot be a
      crust, since crossing lines can use that.
    </spot>
    <task>
      Select a whole row or column whose sandwich sum shows that a cell cannot be a crust, or must
      be one.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="sandwich-filling">
    <alias>Sandwich combinations</alias>
    <summary>With the crusts’ cells known, the filling is a cage.</summary>
    <idea>
      When a sandwich can span only one stretch, the cells inside it are different digits with a
      known sum, and none is a crust. Two cells that make 6 must be 2+4, as 1+5 would use the 1.
      Three that make 9 are 2+3+4.
    </idea>
    <idea aside="33 35">
      The cells outside take the other digits. On a 9×9 grid they add up to 35 less the clue, so a
      33 leaves a lone 2 outside the crusts.
    </idea>
    <spot>
      You need not know which crust is which, only their two cells. Count the cells inside and
      outside, and work on the side that has fewer empty ones.
    </spot>
    <task>
      Select a whole row or column whose sandwich has one possible span, with a candidate that its
      filling rules out.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="sandwich-cases">
    <summary>Try each span of a sandwich, and remove what none of them allows.</summary>
    <idea>
      On a 9×9 grid, take a clue of 7 with the 1 in the first cell. Either the 9 is third, with a 7
      between them, or it is fourth, with 2+5 or 3+4 between. You cannot tell which yet, but in
      neither case is the second cell 6 or 8.
    </idea>
    <idea>
      A span may also fail outright, when no filling there makes the sum and leaves digits for the
      other cells.
    </idea>
    <spot>
      Choose a line where the crusts have only two or three ways to lie. For each, note what every
      cell could be, and then compare. The cells next to a known crust usually lose the most.
    </spot>
    <task>Select a whole row or column with a candidate that no span of its sandwich allows.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
