<?xml version="1.0" encoding="UTF-8"?>
<section rule="anti-king">
  <lesson id="anti-king" technique="hidden-single">
    <title>Touching Corners</title>
    <alias>Anti-king Sudoku</alias>
    <alias>Touchless Sudoku</alias>
    <alias>No touch</alias>
    <alias>King’s move</alias>
    <summary>Equal digits never touch, not even at a corner.</summary>
    <idea>
      Cells that share an edge already differ, as they share a row or column. This rule adds the
      cells that touch at a corner, so a digit keeps itself out of all eight cells around it, the
      moves of a chess king.
    </idea>
    <idea>
      Inside a box that is nothing new. It counts at the borders: a 3 in the middle of a 3×3 box’s
      side touches three cells of the next box, where its row or column alone would reach only one
      of them.
    </idea>
    <spot>
      Look at digits that stand against a box border, and cross off the cells that they touch on the
      other side. A digit in the corner of a box touches three other boxes if it is away from the
      edge of the grid.
    </spot>
    <task pick="target">
      Select a cell that is the only place for a digit, once you count the touching corners.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
