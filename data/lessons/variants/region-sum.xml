<?xml version="1.0" encoding="UTF-8"?>
<section rule="region-sum">
  <lesson id="region-sum-last-cell">
    <alias>Equal sum lines</alias>
    <alias>Blue line</alias>
    <summary>A finished piece of a line gives the sum for the next.</summary>
    <idea>
      Box borders cut each blue line into pieces, and all the pieces of one line add up to the same
      number. That number is not given, and may differ from line to line. A line that comes back
      into a box starts a new piece there.
    </idea>
    <idea>
      If one piece holds 3 and 8, every piece makes 11. Another with a 5 and one empty cell needs 11
      − 5 = 6.
    </idea>
    <spot>
      Note where a line crosses the box borders, and look for a piece that is full. A piece of one
      cell is the easiest, since its digit is the sum.
    </spot>
    <task pick="target">
      Select the only empty cell of a piece, on a line where another piece is full.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="region-sum-bounds">
    <summary>Long pieces push a line’s sum up, and short pieces hold it down.</summary>
    <idea aside="1 3 9">
      A piece lies in one box, so its digits differ, and three cells make at least 1+2+3 = 6. If the
      same line has a piece of one cell, that cell is at least 6. On a 9×9 grid it is also at most
      9, so no cell of the long piece is above 6.
    </idea>
    <spot>
      Look for a line whose pieces differ most in length. Take the least that the longest can make
      and the most that the shortest can, and hold every piece within that range. A large digit
      placed in a piece raises the floor for all.
    </spot>
    <task>Select the whole of a line that has a candidate too high or too low for equal sums.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="region-sum-combinations">
    <summary>A candidate goes if its piece could not match the other’s sum.</summary>
    <idea>
      Once a line’s sum is known, each piece is a cage: two cells that make 6 are 1+5 or 2+4, and
      hold nothing else.
    </idea>
    <idea aside="7 8 10">
      Before that, compare the sums that two pieces can make. A piece with 1 or 2 in one cell and 4
      or 8 in the other makes 5, 6, 9 or 10. A piece of one cell on that line cannot be 7 or 8,
      although both are within the bounds.
    </idea>
    <spot>
      Start with the piece that has the fewest candidates, and list its possible sums. Carry that
      list over the border, and try the candidates of the next piece against it.
    </spot>
    <task>
      Select the whole of a line that has a candidate with which two pieces cannot be equal.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="region-sum-single">
    <summary>Equal sums leave a cell a few digits, and the cell sees all but one.</summary>
    <idea aside="8">
      On a 9×9 grid, suppose one piece holds a 7 and an empty cell, and the next piece is a single
      cell. The sum is 8 or 9, so the cell beside the 7 is 1 or 2. If it already sees a 1, it must
      be 2, and you never had to know the sum first.
    </idea>
    <spot>
      Look for a piece that is already close to the most that another can make, or a full piece with
      a very small sum. Check the few digits that remain against the box, which the whole piece
      shares, and then the row and column.
    </spot>
    <task pick="target">
      Select a cell that sees all but one of the digits that the equal sums allow there.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="region-sum-needed-digit">
    <summary>A piece cannot match its line’s sum without a certain digit.</summary>
    <idea>
      If a full piece shows that a line’s sum is 8, a piece of three cells is 1+2+5 or 1+3+4. Both
      have a 1, so the 1 of that box is on the line, and can go from the box’s other cells. If its
      places also share a row or column, it leaves the rest of that too.
    </idea>
    <spot>
      As soon as you know a line’s sum, visit each of its open pieces. Digits already placed in a
      piece’s box strike out combinations, so even a middling sum may come down to one or two.
    </spot>
    <task>
      Select the whole of a line on which a piece needs a digit, and so takes it from another cell.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
