<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Uniqueness</title>
  <lesson id="unique-rectangle">
    <alias>UR</alias>
    <alias>Deadly pattern</alias>
    <alias>Uniqueness test</alias>
    <alias>Unique loop</alias>
    <alias>Unique corner</alias>
    <alias>Unique side</alias>
    <summary>Four cells must not end up with two digits that could swap.</summary>
    <idea>
      Take four empty cells that lie in two rows, two columns and just two boxes. If they ended up
      holding only 1s and 2s, you could swap the two digits and have a second solution. A proper
      puzzle has only one, so some corner must take an extra digit. Rely on this only when you know
      that the puzzle has one solution.
    </idea>
    <idea>
      In type 1, only one corner has extra candidates, so it can be neither 1 nor 2. In type 2, two
      corners on one side have the same single extra digit. One of them takes it, so it goes from
      cells that see both. Type 5 is the same with opposite corners, or three. In type 3, the extras
      of two corners act as one cell in a pair, triple or quad of their house.
    </idea>
    <idea>
      In type 4, the two corners with extras are the only places for the 1 in a house. One is 1, so
      the other must take an extra digit, and neither can be 2. In type 6, the extras are in
      opposite corners and the 1 forms an X-Wing on the rectangle, so those two corners cannot be 1.
      Types 1 to 4 also work on longer loops of cells that could swap.
    </idea>
    <spot>
      Find two cells in one line with the same two candidates and no others. Look across to a
      parallel line for two cells that complete a rectangle and have both digits among their
      candidates. Make sure that the corners lie in two boxes, not four, and then see which corners
      have extras. The pattern still holds if a corner has lost one of the two digits to an earlier
      step, though it is harder to see.
    </spot>
    <task>Select the corners of a Unique Rectangle.</task>
    <example form="Unique Rectangle Type 1" named="12">Type 1: only one corner has extra candidates.</example>
    <example form="Unique Rectangle Type 2">Type 2: two corners have the same extra digit.</example>
    <example form="Unique Rectangle Type 4">
      Type 4: one of the pair’s digits must go in one of two corners.
    </example>
  </lesson>
  <lesson id="hidden-rectangle">
    <alias>Hidden unique rectangle</alias>
    <alias>HUR</alias>
    <summary>Strong links reveal a rectangle among many extra candidates.</summary>
    <idea>
      A rectangle on 3 and 8 in two boxes can be useful even when three of its corners have extra
      candidates. Start from a corner that can only be 3 or 8, and look at the opposite corner.
      Suppose that in its row and in its column, the 3 fits only in the rectangle. Its box will do
      in place of one of those lines, since it holds a whole side.
    </idea>
    <idea>
      If that opposite corner were 8, both corners next to it would be 3, and the starting corner
      would be 8. The four digits could then swap, giving two solutions. So the opposite corner
      cannot be 8. The digit with the strong links stays, and the other one goes.
    </idea>
    <spot>
      From a cell with two candidates, find rectangles in two boxes whose corners all have both
      digits. Go diagonally across, and count the places for each digit in that corner’s row and
      column. You need one digit with exactly two places in both.
    </spot>
    <task>Select the four corners of a Hidden Rectangle.</task>
    <example cells="4" named="83"/>
    <example cells="4"/>
  </lesson>
  <lesson id="avoidable-rectangle">
    <alias>AR</alias>
    <summary>Digits that you entered must not complete a rectangle that could swap.</summary>
    <idea>
      Two digits can swap around a rectangle in two boxes even after you have entered some of them.
      Only a given, a digit that the puzzle started with, holds them in place. So a puzzle with one
      solution never has such a rectangle without a given.
    </idea>
    <idea>
      In type 1, you have entered three corners: a 5, with a 9 in each corner next to it. The fourth
      cannot be 5. In type 2, you have entered one side, and each empty corner has just the digit
      that would complete the pattern and the same extra digit. One of them takes the extra, so it
      goes from cells that see both.
    </idea>
    <spot>
      Look at the digits that you entered, not at the givens. When two of them share a line, check
      whether the same two could appear in reverse order in a parallel line, making a rectangle in
      two boxes. If any corner is a given, the pattern tells you nothing.
    </spot>
    <task>Select the four corners of an Avoidable Rectangle, the filled ones too.</task>
    <example form="Avoidable Rectangle Type 1" named="59">Type 1: three corners are filled.</example>
    <example form="Avoidable Rectangle Type 2">
      Type 2: two corners are filled, and the others share an extra digit.
    </example>
  </lesson>
  <lesson id="bug">
    <alias>BUG</alias>
    <alias>BUG+1</alias>
    <alias>Binary universal grave</alias>
    <summary>The grid must not be left with everything in twos.</summary>
    <idea>
      Imagine that every empty cell has exactly two candidates, and every missing digit has exactly
      two places in each house. Given one solution, you could switch every cell to its other
      candidate and get a second. So a puzzle with one solution can never come to this state, the
      grave.
    </idea>
    <idea>
      If only a few extra candidates keep the grid out of the grave, at least one of them is true.
      Most often there is just one. Say a single cell has 2, 5 and 7, and its row has three places
      for the 5 but two for the other digits. The 5 is the extra, so the cell is 5.
    </idea>
    <idea>
      With extras in several cells, reason as for a Unique Rectangle. In type 2 they are the same
      digit, which goes from cells that see them all. In type 3 they join a pair, triple or quad. In
      type 4, two such cells are the only places for a digit in a house, and keep only that digit
      and their extras.
    </idea>
    <spot>
      Late in a puzzle, notice when nearly every cell is down to two candidates. In each cell with
      more, find the digit that appears more than twice in its houses. Check that without these
      extras, every missing digit would have exactly two places in each house.
    </spot>
    <task pick="start">Select the cells that have more than two candidates.</task>
    <example form="Bivalue Universal Grave + 1" kept="yes">
      Only one cell has more than two candidates.
    </example>
    <example form="Bivalue Universal Grave Type 2">
      Here several cells have the same extra digit.
    </example>
  </lesson>
</section>
