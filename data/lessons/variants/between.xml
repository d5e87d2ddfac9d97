<?xml version="1.0" encoding="UTF-8"?>
<section rule="between">
  <lesson id="between-single">
    <alias>Between lines</alias>
    <alias>Betweenline</alias>
    <summary>The circles at a line’s ends leave one digit for a cell.</summary>
    <idea>
      Every digit on a line that joins two circles is higher than the digit in one circle and lower
      than the digit in the other. Either circle may be the low one, and the digits on the line need
      not be in order.
    </idea>
    <idea aside="8 9">
      Between a 4 and a 6 there is only the 5. Between a 3 and a 7, a cell that sees 4 and 6 must be
      5 as well. The line limits its circles too: on a 9×9 grid, with a 2 in one circle and an 8 on
      the line, the other circle must be 9.
    </idea>
    <spot>
      Look for circles whose digits are close together. Where just one circle is filled, any digit
      on the line tells you whether it is the low end or the high end.
    </spot>
    <task pick="target">
      Select a cell of a between line, or one of its circles, that has one digit left.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="between-bounds">
    <summary>A line stays inside its circles, and the circles outside their line.</summary>
    <idea aside="1">
      Neither the 1 nor the highest digit is ever on the line, as no circle could go beyond them.
      More generally, if the low circle is at least 3 and the high one at most 8, the line can only
      use 4 to 7.
    </idea>
    <idea>
      The line pushes back. Three cells on it that see each other need three different digits, so
      the circles are at least 4 apart. If you cannot tell which circle is the lower, try both ways
      and remove what neither allows.
    </idea>
    <spot>
      Clear the lowest and highest digits from every line first. Then try to settle which end is
      low: a circle that has only small candidates leaves no room for a line beneath it.
    </spot>
    <task>
      Select the whole of a between line and both its circles, where a candidate is out of bounds.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
