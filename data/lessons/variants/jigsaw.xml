<?xml version="1.0" encoding="UTF-8"?>
<section rule="jigsaw">
  <lesson id="jigsaw" technique="hidden-single">
    <title>Irregular Regions</title>
    <alias>Jigsaw Sudoku</alias>
    <alias>Irregular Sudoku</alias>
    <alias>Squiggly Sudoku</alias>
    <alias>Nonomino</alias>
    <summary>Regions of any shape take the place of the boxes.</summary>
    <idea>
      In a jigsaw the boxes are regions of irregular shape, and each still holds every digit once.
      You scan them as usual: cross off the cells that see a digit, and if one is left, the digit
      goes there.
    </idea>
    <idea>
      The shapes change how much a digit does. A region that lies mostly along one row loses all
      those cells to a single 4 elsewhere in that row, and its 4 must go in the few that bend away.
    </idea>
    <spot>
      Trace a region’s outline before you scan it, since the eye keeps falling back on square boxes.
      When you scan a row, remember that a long region can carry a digit to it from several rows
      away.
    </spot>
    <task pick="target">
      Select a cell that is the only place for a digit in its region, row or column.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="leftovers">
    <alias>LoL</alias>
    <alias>Jigsaw innies and outies</alias>
    <summary>What regions leave out of some rows matches what they have outside them.</summary>
    <idea>
      Three rows hold every digit three times, and so do three regions. If those regions nearly
      cover those rows, most cells belong to both and count alike. What is left over must match: the
      cells of the rows outside the regions hold the same digits as the cells of the regions outside
      the rows.
    </idea>
    <idea>
      With one cell on each side, the two are equal. With more, a digit that fits nowhere in one
      group can go from the other, and a 7 placed in one group needs a 7 in the other.
    </idea>
    <spot>
      Draw a line in your mind between two rows or two columns, right across the grid. Give each
      region to the side that has most of it, and note the cells that poke over the line. Two or
      three each way is a good find.
    </spot>
    <task>Select both groups of leftover cells, filled ones included.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
