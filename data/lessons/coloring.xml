<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Coloring</title>
  <lesson id="remote-pair">
    <alias>Remote pairs</alias>
    <alias>Chained pairs</alias>
    <summary>Two digits alternate along a chain of cells with the same pair.</summary>
    <idea>
      Take a chain of cells that can each be only 2 or 9, where each sees the next. Neighbors in the
      chain must differ, so the digits alternate: 2, 9, 2, 9, or else 9, 2, 9, 2.
    </idea>
    <idea>
      With an even number of cells, one end is 2 and the other is 9. They act like a naked pair,
      however far apart they are: a cell that sees both ends can be neither digit. With an odd
      number the ends are equal, and this does not work.
    </idea>
    <spot>
      Watch for the same two candidates turning up in four or more cells. Walk from one to the next
      through shared houses, counting them off as odd and even. Then look for another cell that sees
      both an odd one and an even one.
    </spot>
    <task>Select every cell in the chain of a Remote Pair.</task>
    <example cells="4" digits="2" named="29"/>
    <example digits="2"/>
  </lesson>
  <lesson id="simple-coloring">
    <alias>Simple colouring</alias>
    <alias>Simple colors</alias>
    <alias>Singles chains</alias>
    <alias>Color trap</alias>
    <alias>Color wrap</alias>
    <summary>A digit’s linked places fall into two teams, and one team is true.</summary>
    <idea>
      Choose one digit. Wherever it has only two places in a house, exactly one of them is true.
      That is a strong link: give its two ends different colors. The examples use shapes as well: a
      circle and a square. Spread the colors along every strong link that you can reach. Now either
      all the circles hold the digit, or all the squares do. The examples draw only the links that
      they need.
    </idea>
    <idea>
      A place without a color that sees both a circle and a square can go, because one of the two is
      true. This is called a trap.
    </idea>
    <idea>
      If two circles share a house, the circles cannot all be true, so they are all false and the
      squares are all true. This is called a wrap.
    </idea>
    <spot>
      Pick a digit with many strong links, start at any one, and alternate the colors outward. Never
      color through a house with three or more places. When you can go no further, look for one
      color twice in a house, and then for places that see both colors.
    </spot>
    <task pick="start">
      Find a coloring that removes a candidate, and select the two cells of any of its strong links.
    </task>
    <example digits="1"/>
    <example digits="1"/>
  </lesson>
  <lesson id="multi-coloring">
    <alias>Multi-colouring</alias>
    <alias>Multi colors</alias>
    <alias>Color wing</alias>
    <summary>Two separate colorings of a digit restrict each other.</summary>
    <idea>
      A digit’s strong links often fall into separate clusters. Color one with circles and squares,
      and another with diamonds and hexagons. In each cluster exactly one shape is true.
    </idea>
    <idea>
      If a circle sees a diamond, those shapes cannot both be true. So the squares are true, or the
      hexagons are, or both. Any place that sees a square and a hexagon can go.
    </idea>
    <idea>
      If one circle sees a diamond and any circle sees a hexagon, true circles would leave the
      second cluster with no true shape. So all the circles are false.
    </idea>
    <spot>
      When simple coloring finds nothing, keep its colors and start a second pair on a strong link
      that it did not reach. Look for a house where the two clusters meet. Take the opposites of the
      two colors that meet there, and search for a place that sees both.
    </spot>
    <task pick="start">
      Find two colorings that together remove a candidate, and select the two cells of a strong link
      in either.
    </task>
    <example digits="1"/>
    <example digits="1"/>
  </lesson>
  <lesson id="medusa">
    <alias>Medusa coloring</alias>
    <alias>Advanced coloring</alias>
    <alias>3D coloring</alias>
    <summary>Coloring spreads from digit to digit through cells with two candidates.</summary>
    <idea>
      A cell with only two candidates is a strong link too: exactly one of them is true. So color
      candidates rather than cells. If the 4 in a cell with 4 and 7 is a circle, its 7 is a square,
      and the colors travel on along the strong links of 7. As before, all the circles are true or
      all the squares are.
    </idea>
    <idea>
      A candidate without a color can go if both shapes rule it out. A shape rules it out by taking
      another digit in its cell, or the same digit in a cell that it sees.
    </idea>
    <idea>
      A whole shape is false if it appears twice in one cell, or twice on one digit in a house, or
      if it would leave some cell with no candidate. Then the other shape is true everywhere.
    </idea>
    <spot>
      Start where cells with two candidates are thickest. After coloring a candidate, check both
      ways onward: the other candidate of its cell, and the other place for its digit in each house.
      Look for a clash within one color first, since that solves many cells at once.
    </spot>
    <task pick="start">
      Find a 3D Medusa that removes a candidate, and select any cell that it colors.
    </task>
    <example form="3D Medusa" kept="yes"/>
    <example form="3D Medusa"/>
  </lesson>
</section>
