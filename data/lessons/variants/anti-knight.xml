<?xml version="1.0" encoding="UTF-8"?>
<section rule="anti-knight">
  <lesson id="anti-knight" technique="hidden-single">
    <title>A Knight’s Move</title>
    <alias>Anti-knight Sudoku</alias>
    <alias>No knight step</alias>
    <alias>Chess Sudoku</alias>
    <summary>Equal digits are never a knight’s move apart.</summary>
    <idea>
      A chess knight moves two cells in one direction and one to the side. In this variant, cells
      that far apart never hold the same digit, so a digit sees up to eight more cells around it.
    </idea>
    <idea>
      Those cells lie outside its row and column, and often in the next box. When rows and columns
      leave a box two places for its 5, a 5 just across the border may take one of them away.
    </idea>
    <spot>
      Scan as usual until a digit has two or three places left. Then stand on each place and look a
      knight’s move out for that digit. That is quicker than tracing all eight moves from every
      placed digit.
    </spot>
    <task pick="target">
      Select a cell that is the only place for a digit, once you count the knight’s moves.
    </task>
    <example named="5"/>
    <example/>
  </lesson>
  <lesson id="seen-places">
    <alias>Generalized pointing</alias>
    <alias>Common peer elimination</alias>
    <alias>Knight pointing</alias>
    <summary>A candidate that would rule out every place of a digit must go.</summary>
    <idea>
      Suppose a box has two places left for its 7, and a cell outside the box sees one along its row
      and the other by a knight’s move. If that cell were 7, the box would have nowhere to put its
      own. One of the places is true, so the 7 in that cell must go.
    </idea>
    <idea>
      This is pointing without the need for a straight line, and it works in every variant. The
      places may be those of a row or column, and any rule may do the ruling out: a diagonal, a
      cage, even a dot that bans another digit.
    </idea>
    <spot>
      Find a digit with two or three places in a box, close together and near its border. Go through
      the cells just outside that see one of them, and keep those that see the others too.
    </spot>
    <task>
      Select all the places of a digit in one row, column or box, where one candidate elsewhere
      rules them all out.
    </task>
    <example named="7"/>
    <example/>
  </lesson>
</section>
