<?xml version="1.0" encoding="UTF-8"?>
<section rule="disjoint">
  <lesson id="disjoint" technique="hidden-single">
    <title>Same Position, Another Box</title>
    <alias>Disjoint sets</alias>
    <alias>Offset Sudoku</alias>
    <alias>Position Sudoku</alias>
    <summary>A digit never takes the same position in two boxes.</summary>
    <idea>
      Cells at the same position in their boxes hold different digits. A 4 in the top left corner of
      one box keeps 4 out of the top left corner of every other box, however far away.
    </idea>
    <idea>
      There are as many boxes as digits, so the cells of one position hold every digit once, like a
      row that has been spread over the grid. Each digit uses each position exactly once.
    </idea>
    <spot>
      Nothing on the board draws these groups, so name them as you go: “The 4 has had top left and
      bottom right.” When a box has two places left for a digit, check whether the digit has already
      used one of those positions.
    </spot>
    <task pick="target">
      Select a cell that is the only place for a digit, once you count the positions in the boxes.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
