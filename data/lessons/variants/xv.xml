<?xml version="1.0" encoding="UTF-8"?>
<section rule="xv">
  <lesson id="xv-single">
    <alias>XV Sudoku</alias>
    <alias>Sums of 5 and 10</alias>
    <summary>One digit at an X or V gives you the other.</summary>
    <idea aside="2 5">
      The letters are Roman numerals. Digits joined by an X add up to 10, and digits joined by a V
      add up to 5, whatever the size of the grid. So a 3 has a 7 across an X and a 2 across a V,
      with no choice to make.
    </idea>
    <spot>
      Look for a letter with a digit on one side only, and subtract. A cell that has both an X and a
      V passes the answer on: a 9 across the X makes it 1, which puts a 4 across the V.
    </spot>
    <task pick="target">Select the empty cell across an X or V from a placed digit.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="xv-digits">
    <alias>XV pairs</alias>
    <summary>An X or a V allows only a few pairs of digits.</summary>
    <idea aside="6">
      A V is 1 and 4, or 2 and 3, so nothing above 4 touches it. An X never holds a 5, as its cells
      cannot both be 5. On a 6×6 grid that leaves an X just one pair, 4 and 6.
    </idea>
    <idea>
      These digits come and go in pairs. If one cell of a V already sees a 4, the other cannot be 1.
      If both see it, the V is 2 and 3.
    </idea>
    <spot>
      Mark the cells of every V first, and take the 5 from every X. Then look along the row or
      column that a letter lies in: each digit placed there rules out a whole pair.
    </spot>
    <task>
      Select the two cells of an X or V where a candidate has no partner, by the sum alone or by
      placed digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="xv-candidates">
    <summary>The pencil marks on the two sides of an X or V mirror each other.</summary>
    <idea>
      Across an X, each digit has exactly one partner. If one cell can only be 1, 3 or 8, the other
      must be 9, 7 or 2, and any further candidate there can go. So the two cells always end up with
      the same number of candidates, and the same is true at a V.
    </idea>
    <spot>
      Compare the two sides of each letter. If one has more pencil marks, some of them have lost
      their partners. Read one cell upward and the other downward, and they should pair off.
    </spot>
    <task>
      Select the two cells of an X or V where a candidate has no partner among the other cell’s
      candidates.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="xv-absent">
    <alias>XV negative constraint</alias>
    <alias>All X and V given</alias>
    <summary>Where every X and V is given, other neighbors make neither 10 nor 5.</summary>
    <idea>
      When the rules say that every X and V is given, neighbors without one add up to neither 10 nor
      5. A 4 then bans both 6 and 1 across a bare edge. If the cell there has only 1 and 6 left, the
      4 would empty it, and must go.
    </idea>
    <spot>
      Watch for cells with two candidates that are five apart: 1 and 6 keep out a 4, 2 and 7 a 3, 3
      and 8 a 2, and 4 and 9 a 1. A cell whose two candidates make 5 or 10 keeps both of them out of
      its unmarked neighbors.
    </spot>
    <task>
      Select two neighbors with no X or V, where a candidate of one would leave the other with
      nothing.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="xv-claim">
    <summary>Two neighbors must hold a digit to make their sum, or to avoid one.</summary>
    <idea>
      When an X is down to one pair, say 3 and 7, you may not know the order, but one of its cells
      is the 3. That keeps 3 out of every cell that sees both, and the same goes for the 7.
    </idea>
    <idea aside="1 4">
      If every X and V is given, unmarked neighbors can need a digit too. With only 1, 4 and 8 left
      they cannot be 1 and 4, which would show a V, so one of them is the 8.
    </idea>
    <spot>
      Count the pairs that each letter still allows; a V has only two to begin with. At a bare edge,
      look for three candidates of which two make 5 or 10, and take the third.
    </spot>
    <task>
      Select two neighbors that must hold a certain digit between them, because of an X, a V or a
      missing one.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="xv-group">
    <alias>XV chain</alias>
    <summary>Cells joined by several letters stand or fall together.</summary>
    <idea>
      One digit settles a whole string of letters, so there are few ways to fill it. On a 9×9 grid,
      four cells joined by an X, a V and another X have just four: 9-1-4-6, 8-2-3-7, and each of
      those backward.
    </idea>
    <idea>
      Strike out each way that needs a missing candidate, or that puts one digit in two cells that
      see each other. If only 9-1-4-6 and 6-4-1-9 are left, both put a 6 at one end, and no cell
      that sees both ends can be 6.
    </idea>
    <spot>
      Find a cell that touches two letters, and follow each of its candidates out to the ends of the
      string. Write the results under one another to see what they all share and what none of them
      uses.
    </spot>
    <task>
      Select a group of cells joined by X or V whose few possible fillings remove a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
