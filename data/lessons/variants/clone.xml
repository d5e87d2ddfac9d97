<?xml version="1.0" encoding="UTF-8"?>
<section rule="clone">
  <lesson id="clone-single">
    <alias>Clone Sudoku</alias>
    <alias>Cloned regions</alias>
    <summary>A digit in one clone is copied to the same place in the other.</summary>
    <idea>
      Two shaded shapes that look alike hold the same digits in the same places, as if one had been
      slid across the grid onto the other. A 9 in the top left cell of one is a 9 in the top left
      cell of the other, so each digit that you find there counts twice.
    </idea>
    <spot>
      Match the shapes up first, by their outlines. Count how many rows and columns apart they are,
      since the same shift takes every cell to its twin, and then copy the digits both ways.
    </spot>
    <task pick="target">Select an empty cell whose twin in the other clone is filled.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="clone-digits">
    <summary>What one clone sees is ruled out in the other as well.</summary>
    <idea>
      A cell and its twin get the same digit. If the twin has a 2 in its column and a 7 in its box,
      the cell cannot be 2 or 7, wherever it lies. So a clone in a crowded part of the grid lends
      all its neighbors to one in an empty part.
    </idea>
    <spot>
      Begin with the shape that has more digits around it. For each empty cell, note what it sees,
      and cross those digits off at the same place in the other shape. Then swap the roles.
    </spot>
    <task>
      Select all the cells of two clones, where a cell sees a digit that its twin still has as a
      candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="clone-candidates">
    <summary>The pencil marks of two clones must agree, cell by cell.</summary>
    <idea>
      Suppose pointing has taken the 8 from a cell in one clone and left it with 1 and 6. Its twin
      may still show 1, 6 and 8, with no reason nearby to drop the 8. But the two are one digit, so
      the twin can only be 1 or 6 too.
    </idea>
    <spot>
      Compare the two shapes like a spot-the-difference picture. Any pencil mark that appears in
      only one of them can go.
    </spot>
    <task>
      Select all the cells of two clones, where a cell and its twin have different candidates.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="clone-sight">
    <summary>A digit in a clone lands in two places, and must leave room around both.</summary>
    <idea>
      Say a row has two places left for its 6. A cell of one clone stands in the column of the
      first, and its twin in the column of the second. Neither alone shuts the 6 out of the row, but
      they would be 6 together, so both lose it.
    </idea>
    <idea>
      A twin can also stand in for a place. If one of the row’s two places is in a clone, the 6 is
      either in the other place or in that cell’s twin, and a cell that sees those two cannot be 6.
    </idea>
    <spot>
      Look for digits with few places in the rows, columns and boxes that lie between two clones or
      run through one. Treat each pair of twins as one cell, and look for pointing again.
    </spot>
    <task>
      Select all the cells of two clones, where a cell and its twin together remove a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
