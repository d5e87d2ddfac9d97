<?xml version="1.0" encoding="UTF-8"?>
<section rule="skyscraper">
  <lesson id="skyscraper-single">
    <alias>Skyscrapers Sudoku</alias>
    <alias>Towers</alias>
    <alias>Buildings</alias>
    <summary>The number of buildings in view settles a cell near the clue.</summary>
    <idea aside="2 3 5">
      Think of each digit as the height of a building. A number in a square outside the grid counts
      the buildings that can be seen from there, as a taller one hides the lower ones behind it. In
      2, 5, 3, 6, 1, 4 you see three from the left: 2, 5 and 6.
    </idea>
    <idea aside="2 5">
      The first building is always seen, and so is the tallest, so a clue of 1 puts the tallest
      first. A large clue needs a low start: on a 6×6 grid, a 5 allows only 1 or 2 there, and a cell
      that sees a 1 must be 2.
    </idea>
    <spot>
      Fill in the clues of 1 at once. Then scan for the tallest digit, and cross off the cells that
      are too near a clue: with a clue of 4, it cannot be in the first three.
    </spot>
    <task pick="target">Select a cell that a skyscraper clue, and the placed digits, settle.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="skyscraper-heights">
    <alias>Skyscraper staircase</alias>
    <summary>Tall buildings cannot stand close to a large clue.</summary>
    <idea>
      With a clue of 4, the first building must leave three taller ones to be seen. On a 9×9 grid it
      is therefore at most 6. Each next cell can be just one taller, so the second is at most 7 and
      the third at most 8. On a 6×6 grid the limits are 3, 4 and 5.
    </idea>
    <spot>
      Subtract the clue from the highest digit and add 1, which gives the limit for the first cell.
      Walk inward, raising it by one each time. The largest clues remove the most, but even a 2
      keeps the tallest out of the first cell.
    </spot>
    <task>Select a whole row or column with a candidate too tall to stand so near its clue.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="skyscraper-view">
    <alias>Skyscraper visibility</alias>
    <summary>A candidate goes if it would show too many buildings, or too few.</summary>
    <idea>
      Take a clue of 2 with the tallest building in the fourth cell. The first and the tallest are
      seen already, so the two between them must hide behind the first. The first is then at least
      3, and the second tallest digit cannot be in either of those two cells.
    </idea>
    <idea>
      The test is always the same: put a candidate in, and ask whether any way to fill the rest
      shows exactly the right number.
    </idea>
    <spot>
      Look at lines where the tallest digit is placed, since nothing behind it counts. Count the
      buildings that are sure to be seen, and work out how many of the empty cells before it must
      show and how many must hide.
    </spot>
    <task>
      Select a whole row or column with a candidate that would make its skyscraper clue wrong.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
