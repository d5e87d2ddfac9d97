<?xml version="1.0" encoding="UTF-8"?>
<section rule="kropki">
  <lesson id="dot-single">
    <alias>Kropki Sudoku</alias>
    <alias>Dots Sudoku</alias>
    <alias>Consecutive pairs</alias>
    <summary>A digit on one side of a dot settles the other side.</summary>
    <idea aside="2">
      Digits joined by a white dot differ by 1. Of digits joined by a black dot, one is double the
      other. A 1 and a 2 fit both, so they may have a dot of either color.
    </idea>
    <idea aside="2 6 8">
      A placed digit leaves at most two choices across a dot. Beside a 4, a white dot means 3 or 5,
      and a black dot 2 or 8. If the cell already sees one of the two, it takes the other. Some
      leave no choice at all: across a black dot, a 3 always has a 6.
    </idea>
    <spot>
      Visit every dot that has a digit on just one side. When you fill the other side, look for a
      further dot on that cell, since a string of dots often falls all at once.
    </spot>
    <task pick="target">
      Select a cell that a digit across a dot, and the digits that it sees, leave with one digit.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="dot-digits">
    <alias>Ratio dot</alias>
    <alias>Black dot</alias>
    <alias>Difference dot</alias>
    <alias>White dot</alias>
    <summary>Some digits have no partner across a dot.</summary>
    <idea aside="5 9">
      On a 9×9 grid, a black dot joins 1 and 2, 2 and 4, 3 and 6, or 4 and 8. So it never touches a
      5, 7 or 9. On a 6×6 grid the last of those pairs is gone, and 5 is the only digit left out.
    </idea>
    <idea>
      Placed digits rule out more. For a cell on a white dot to be 3, the other would have to be 2
      or 4. If that other cell already sees both, the 3 cannot be.
    </idea>
    <spot>
      Clear the black dots first, as they need nothing else on the board. Then see which digits each
      side of a dot sees, and ask whose partners those were. A side that sees a 6 keeps 3 off the
      other side of a black dot.
    </spot>
    <task>
      Select the two cells of a dot where a candidate has no partner, by the dot alone or by placed
      digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="dot-cluster">
    <alias>Double dot</alias>
    <alias>Middle of two dots</alias>
    <summary>A cell with two dots needs two different partners.</summary>
    <idea>
      If a cell has dots to two cells that see each other, those cells need a different digit each.
      A 1 between two white dots would then have only the 2 for both, so it cannot stand there, and
      neither can the highest digit.
    </idea>
    <idea aside="4">
      Black dots are tighter still. On a 9×9 grid only 2 and 4 have both a half and a double, so the
      middle of three cells in a row with two black dots is one of those.
    </idea>
    <spot>
      Look for a cell with two or more dots, and check that the cells across them share a row,
      column or box. Count the partners that each of its candidates has left there: there must be
      enough to go around.
    </spot>
    <task>
      Select a cell with several dots, and the cells across them that would run out of digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="dot-candidates">
    <alias>Kropki pair elimination</alias>
    <summary>The pencil marks on one side of a dot limit those on the other.</summary>
    <idea>
      Every candidate on a dot needs a partner among the candidates on the other side. If one side
      of a white dot can only be 2 or 7, the other must be 1, 3, 6 or 8. If one side of a black dot
      can only be 1 or 3, the other must be 2 or 6.
    </idea>
    <spot>
      Whenever you remove a candidate from a cell on a dot, look across for one that depended on it.
      A white dot always joins an odd and an even digit, so a side with only odd candidates makes
      the other side even.
    </spot>
    <task>
      Select the two cells of a dot where a candidate has no partner among the other cell’s
      candidates.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="dot-absent">
    <alias>Kropki negative constraint</alias>
    <alias>All dots given</alias>
    <summary>Where all black dots are given, the lack of one is a clue.</summary>
    <idea>
      Some puzzles say that where no dot joins two neighbors, neither is double the other. Then
      every bare edge tells you something. If a cell were 4, such a neighbor could not be 2 or 8,
      and if those are all it has left, the 4 must go.
    </idea>
    <idea>
      Use this only when the puzzle’s rules say so. Otherwise a missing dot means nothing.
    </idea>
    <spot>
      Look for cells whose candidates all come from 1, 2, 4 and 8, or are just 3 and 6. A cell with
      only 3 and 6 keeps both out of each neighbor with no dot, and one with only 1 and 4 keeps out
      the 2.
    </spot>
    <task>
      Select two neighbors with no dot, where a candidate of one would leave the other with nothing.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="dot-claim">
    <alias>Dot pointing</alias>
    <summary>Every pair that still fits a dot has the same digit in it.</summary>
    <idea aside="6">
      Suppose the cells of a black dot have only 1, 2 and 4 left. They are 1 and 2, or 2 and 4, so
      one of the two is always the 2. That keeps it out of every cell that sees both. A white dot
      with only 5, 6 and 7 left needs its 6 in the same way.
    </idea>
    <idea aside="3 6">
      Where all dots are given, a bare edge can do it too. Neighbors with only 3, 6 and 7 cannot be
      3 and 6, so one is the 7.
    </idea>
    <spot>
      Look for a dot whose cells have three candidates between them, and take the middle one. Clear
      it from the row or column of the dot, and from the box if both cells are in it.
    </spot>
    <task>
      Select two neighbors that must hold a certain digit between them, because of a dot or a
      missing one.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="dot-group">
    <alias>Dot chain</alias>
    <alias>Kropki chain</alias>
    <summary>A few cells joined by dots can be filled in only a few ways.</summary>
    <idea>
      Dots that share cells tell more together than one at a time. On a 9×9 grid, three cells in a
      row with two black dots are 1, 2, 4 or 2, 4, 8, from either end. Every way uses the 2 and the
      4, so the rest of the row can have neither.
    </idea>
    <idea>
      List the ways to fill such a group from its candidates. A candidate that is in none of them
      can go, and a digit that is in all of them leaves the cells that see all its places.
    </idea>
    <spot>
      Choose a short string of dots within one box or line, where digits cannot repeat. Begin at the
      cell with the fewest candidates, and follow each of them along the dots until it fits or
      fails.
    </spot>
    <task>
      Select a group of cells joined by dots whose few possible fillings remove a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
