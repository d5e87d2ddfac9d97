<?xml version="1.0" encoding="UTF-8"?>
<section rule="whispers">
  <lesson id="whisper-single">
    <alias>German whispers</alias>
    <alias>Dutch whispers</alias>
    <alias>Green line</alias>
    <summary>A digit on a whisper line pushes its neighbor to the far end of the scale.</summary>
    <idea aside="3">
      Neighbors on a green whisper line differ by at least half the highest digit: by 5 or more on a
      9×9 grid, and by 3 or more on a 6×6 grid. A number on a line gives another gap.
    </idea>
    <idea aside="3 8">
      With a gap of 5, a 4 can only stand next to a 9, and a 6 next to a 1. A 3 allows 8 or 9, so a
      neighbor that already sees a 9 must be the 8.
    </idea>
    <spot>
      Start from the placed digits that are nearest the middle of the scale, as they allow the
      least. Name what could stand next to them on the line, and cross off what that cell sees.
    </spot>
    <task pick="target">
      Select a cell that its neighbors on a whisper line, and the digits that it sees, leave with
      one digit.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-middle">
    <alias>No 5 on a whisper</alias>
    <summary>The middle digit is too close to all the others to be on a line.</summary>
    <idea aside="0 3 4 6 10">
      On a 9×9 grid, a 5 on a whisper line would need a neighbor of at most 0 or at least 10. No
      digit is that far from it, so 5 is never on the line. A 6×6 grid with its usual gap of 3 has
      no such digit: even 3 has the 6, and 4 has the 1.
    </idea>
    <spot>
      Do this first, for every cell of every line. Then look at the boxes that the lines fill most,
      where the 5 may have only one or two cells left.
    </spot>
    <task>Select the whole of a whisper line that still has the middle digit as a candidate.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-sides">
    <alias>Polarity</alias>
    <alias>Whisper parity</alias>
    <alias>High-low alternation</alias>
    <summary>A whisper line alternates between low and high digits.</summary>
    <idea>
      On a 9×9 grid, call 1 to 4 low and 6 to 9 high; on a 6×6 grid, 1 to 3 and 4 to 6. Two low
      digits are too close to be neighbors on a line, and so are two high ones. So the line
      alternates, and every second cell is of the same kind.
    </idea>
    <idea>
      One cell decides it for all. If it holds a 2, or just has no high candidate left, then it is
      low, its neighbors are high, theirs are low, and so on to both ends.
    </idea>
    <spot>
      Shade the cells of a line in two colors by turns, before you know which is which. Then look
      for any one cell that cannot be high, or cannot be low.
    </spot>
    <task>
      Select the whole of a whisper line where taking high and low by turns removes a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-digits">
    <summary>A digit leaves a whisper line when its neighbor sees all its partners.</summary>
    <idea aside="4">
      With a gap of 5, a cell can be 3 only if its neighbor on the line is 8 or 9. If that neighbor
      already sees both an 8 and a 9, the 3 cannot be, and neither can a 4. The digits that do the
      harm need not see the cell that loses the candidates.
    </idea>
    <spot>
      Look for the highest and lowest digits placed near a line. On a 9×9 grid, a line cell that
      sees a 9 takes the 4 from its neighbors, and one that sees a 1 takes the 6.
    </spot>
    <task>
      Select the whole of a whisper line on which a cell sees every partner of a candidate next to
      it.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-cluster">
    <alias>4 and 6 on a whisper</alias>
    <summary>A cell needs two different partners if its neighbors see each other.</summary>
    <idea aside="6">
      On a 9×9 grid, a 4 that is not at the end of its line needs a 9 on both sides. If those two
      cells see each other, they need two different digits and would have only the 9 between them.
      So the cell is not 4, and for want of two 1s it is not 6 either.
    </idea>
    <idea aside="3">
      Other digits fail once their partners run short. A 3 needs both the 8 and the 9 there, so it
      goes as soon as neither neighbor can be 8.
    </idea>
    <spot>
      Take three successive cells, and check whether the outer two share a row, column or box. They
      always do on a straight stretch along a row or column. That drives 4 and 6 to the ends of a
      line, and to bends at box borders.
    </spot>
    <task>
      Select the whole of a whisper line on which a candidate would leave its two neighbors too few
      digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-candidates">
    <summary>A cell’s pencil marks set a limit for its neighbors on the line.</summary>
    <idea>
      If a cell on a line with a gap of 5 can only be 3 or 4, its neighbor must be 8 or 9. Only the
      most extreme candidate matters, since it allows all that the others do: a low cell’s lowest
      digit sets the floor for its neighbors, and a high cell’s highest sets their ceiling.
    </idea>
    <spot>
      Watch for a cell on a line that loses its 1 or its highest digit. Add the gap to its lowest
      candidate, or take it from its highest, and trim the neighbors on both sides. Then see whether
      their neighbors follow.
    </spot>
    <task>
      Select the whole of a whisper line on which a candidate is too close to all those of a
      neighbor.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-claim">
    <summary>Two neighbors can only be far enough apart by using a certain digit.</summary>
    <idea>
      Two neighbors on a line with a gap of 5 each have 3, 4 and 9 left. The 3 and the 4 are too
      close, so the pair is 3 and 9, or 4 and 9. You do not know which cell is the high one, but one
      of the two is always the 9, and every cell that sees both loses it.
    </idea>
    <spot>
      Each step of a line takes one low digit and one high. Look for a step whose two cells have
      just one high candidate between them, or just one low.
    </spot>
    <task>
      Select the whole of a whisper line on which two neighbors must hold a certain digit between
      them.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="whisper-group">
    <summary>A short stretch of a line can be filled in only a few ways.</summary>
    <idea>
      Take three successive cells in one box, on a line with a gap of 5. The first is 3 or 8, the
      second 2 or 8, and the third 2, 3 or 7. They can only be 3-8-2 or 8-2-7, since 3-8-3 would
      repeat a digit.
    </idea>
    <idea>
      Neither way has a 3 in the third cell, so that candidate goes. And both ways use the 2, which
      keeps it out of the rest of the box.
    </idea>
    <spot>
      Pick a few successive cells that see each other and have few candidates. Try the stretch once
      starting low and once starting high, and compare what comes out.
    </spot>
    <task>
      Select the whole of a whisper line with a stretch whose few possible fillings remove a
      candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
