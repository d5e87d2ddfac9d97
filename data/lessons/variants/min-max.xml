<?xml version="1.0" encoding="UTF-8"?>
<section rule="min-max">
  <lesson id="min-max-single">
    <alias>Fortress Sudoku</alias>
    <alias>Minimum and maximum cells</alias>
    <summary>Being lower or higher than a neighbor leaves a cell one digit.</summary>
    <idea>
      A gray cell whose arrows point in is a minimum: it is lower than the cells beside, above and
      below it. One whose arrows point out is a maximum, and is higher. Either way an arrow points
      at the lower digit. Neighbors with the same mark do not count.
    </idea>
    <idea aside="3">
      A minimum next to a 2 must be 1. Next to a 3 it is 1 or 2, and a 1 in its row settles it. The
      neighbors are bound in turn: a maximum of 2 leaves a neighbor only the 1.
    </idea>
    <spot>
      Look for small digits next to a minimum or in a maximum, and large digits next to a maximum or
      in a minimum. Those are the ones that leave little room.
    </spot>
    <task pick="target">
      Select a cell that a minimum or maximum, and the placed digits, leave with one digit.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="min-max-bounds">
    <summary>A minimum sets a floor for its neighbors, and they set its ceiling.</summary>
    <idea aside="4 5 6">
      No neighbor of a minimum can be 1, and no neighbor of a maximum can be the highest digit. That
      grows with what you know. If a minimum is at least 4, its neighbors are at least 5. If any one
      of them is at most 6, the minimum is at most 5. For a maximum, turn it all around.
    </idea>
    <spot>
      At a minimum, read its lowest candidate and clear that digit and all below it from the
      neighbors. Then find the neighbor whose highest candidate is smallest, and cut the minimum off
      below it.
    </spot>
    <task>
      Select a minimum or maximum that limits a neighbor’s candidates, or is limited by them.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="min-max-cluster">
    <alias>Fortress counting</alias>
    <summary>Neighbors that see each other need room for a digit each.</summary>
    <idea aside="3">
      The cells to the left and right of a maximum share a row, so they need two different digits
      below it, and the maximum is at least 3. In the center of a 3×3 box all four neighbors see
      each other. A maximum there is at least 5, and on a 9×9 grid a minimum is at most 5.
    </idea>
    <idea aside="3">
      Count only the digits that those neighbors can still take. If none of the four can be 2, a
      maximum of 5 would leave them just 1, 3 and 4.
    </idea>
    <spot>
      Find the largest set of neighbors that share a box or a line. Count up through their
      candidates for a maximum, or down for a minimum, until each has a digit. The gray cell lies
      beyond that.
    </spot>
    <task>
      Select a minimum or maximum with a candidate that would leave its neighbors too few digits.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
