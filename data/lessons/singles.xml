<?xml version="1.0" encoding="UTF-8"?>
<section>
  <lesson id="full-house">
    <alias>Last digit</alias>
    <alias>Open single</alias>
    <alias>Last free cell</alias>
    <summary>A row, column or box has just one empty cell.</summary>
    <idea>
      Rows, columns and boxes all follow the same rule, so it helps to have one word for them: a
      house. Every house holds each digit exactly once. A row or a column is also called a line.
    </idea>
    <idea aside="1 2 3 4 5 7 8 9">
      When a house has only one empty cell, only one digit is missing, and that is where it goes. If
      a row already has 1, 2, 3, 4, 5, 7, 8 and 9, its last cell is the 6.
    </idea>
    <idea aside="1 3 5 9 R3C1">
      Rows are counted from the top and columns from the left, so R3C1 is the cell in row 3, column
      1. Boxes are counted as you read: 1 to 3 across the top, 5 in the middle, and 9 at the bottom
      right. Bold digits came with the puzzle, and the others were filled in since.
    </idea>
    <spot>
      Look for the fullest rows, columns and boxes. When one has a single gap, count up from 1 until
      you reach the digit that is not there. Each time you enter a digit, glance at its row, column
      and box: it may have left one of them with just one gap.
    </spot>
    <task pick="target">Select the last empty cell of a row, a column or a box.</task>
    <example form="Full House" kept="yes"/>
    <example form="Full House"/>
  </lesson>
  <lesson id="hidden-single">
    <alias>Elimination</alias>
    <alias>Cross-hatching</alias>
    <alias>Lone number</alias>
    <alias>Pinned digit</alias>
    <alias>Scanning</alias>
    <alias>Slicing and dicing</alias>
    <alias>Last remaining cell</alias>
    <alias>Unique candidate</alias>
    <summary>A digit has only one place left in a row, column or box.</summary>
    <idea>
      Pick a box that has no 5 yet. The 5 must go somewhere in it, but not in a row or a column that
      already has a 5. Imagine a line drawn from each such 5 through the box. If the lines cross all
      of its empty cells but one, that cell is the 5.
    </idea>
    <idea>
      Other digits may seem to fit in that cell too, which is why the single is called hidden. They
      do not matter, because the 5 has nowhere else to go.
    </idea>
    <idea>
      The same works in a row or a column. There, a cell is blocked by a 5 in the line that crosses
      it, or by a 5 in its box.
    </idea>
    <spot>
      Start with a digit that is already on the board many times, and visit each box that lacks it.
      Ask “where can this digit go?” and follow its rows and columns into the box. When the boxes
      give nothing more, ask the same of the fullest rows and columns.
    </spot>
    <task pick="target">
      Select a cell that is the only place for some digit in its row, column or box.
    </task>
    <example form="Hidden Single" named="5"/>
    <example form="Hidden Single"/>
    <example form="Hidden Single"/>
  </lesson>
  <lesson id="naked-single">
    <alias>Sole candidate</alias>
    <alias>Lone number</alias>
    <alias>Forced digit</alias>
    <alias>Lone single</alias>
    <alias>Obvious single</alias>
    <alias>Last possible number</alias>
    <summary>A cell has only one digit left that fits.</summary>
    <idea>
      Now turn the question around: choose a cell, and ask which digits can go in it. A cell sees
      every other cell in its row, its column and its box, and cannot repeat a digit that it sees.
      The digits that still fit are its candidates.
    </idea>
    <idea>
      Say the cell’s row has 1, 2, 3, 4 and 5, its column has 6 and 8, and its box has 9. The only
      candidate left is 7, so the cell is 7. It makes no difference that a 7 might seem to fit
      elsewhere in those houses.
    </idea>
    <spot>
      Try cells where a crowded row crosses a crowded column or box. Count up from 1, and skip each
      digit that the cell sees. As soon as two digits fit, move on to another cell.
    </spot>
    <task pick="target">Select a cell where only one digit fits.</task>
    <example form="Naked Single" kept="yes"/>
    <example form="Naked Single"/>
  </lesson>
</section>
