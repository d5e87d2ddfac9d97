<?xml version="1.0" encoding="UTF-8"?>
<section rule="palindrome">
  <lesson id="palindrome-single">
    <alias>Palindrome Sudoku</alias>
    <alias>Palindrome lines</alias>
    <summary>A digit on a palindrome appears again as far from the other end.</summary>
    <idea aside="5 8">
      The digits on a plain gray line read the same from both ends, as in 3, 8, 5, 8, 3. The first
      cell mirrors the last, the second mirrors the second to last, and so on. A digit placed in one
      goes straight into the other. The middle cell of a line of odd length has no partner, and is
      free.
    </idea>
    <spot>
      Step inward from both ends of a line at once, and stop wherever one cell is filled and the
      other is empty. Make it a habit to place digits on a palindrome two at a time.
    </spot>
    <task pick="target">Select an empty cell whose mirror cell on a palindrome is filled.</task>
    <example named="3"/>
    <example/>
  </lesson>
  <lesson id="palindrome-digits">
    <summary>A cell cannot hold a digit that its mirror cell sees.</summary>
    <idea>
      Two cells that mirror each other hold the same digit, so that digit has to suit both. If one
      has a 6 in its row, the other cannot be 6 either, even with no 6 in sight. In effect the pair
      is one cell that lies in two rows, two columns and two boxes.
    </idea>
    <spot>
      Take a mirrored pair, and gather the placed digits that either cell sees. Pairs that lie far
      apart, as the ends of a line often do, gain the most because they see such different cells.
    </spot>
    <task>
      Select the whole of a palindrome on which a cell sees a digit that its mirror cell still has
      as a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="palindrome-candidates">
    <summary>Mirrored cells keep only the candidates that they share.</summary>
    <idea>
      If one cell can only be 2, 5 or 7 and its mirror cell only 5 or 7, both are 5 or 7. It does
      not matter why a candidate is missing: whatever a pair or a chain removed from one cell is
      just as impossible in the other.
    </idea>
    <spot>
      Read the pencil marks from both ends of the line inward, and look for a pair that differs.
      Check again after any step that removes a candidate from the line.
    </spot>
    <task>
      Select the whole of a palindrome on which two mirrored cells have different candidates.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="palindrome-sight">
    <summary>Two mirrored cells see more together than either does alone.</summary>
    <idea>
      Suppose a box has two places for its 4. One end of a palindrome sees the first, and the other
      end sees the second. If both ends were 4, the box would have no place for it, so neither is.
    </idea>
    <idea>
      It also works when a place is on the line. If the 4 goes there, the mirror cell is 4 too. So a
      cell that sees the mirror cell and the box’s other place always sees a 4, and cannot be one.
    </idea>
    <spot>
      Choose a candidate of a mirrored pair, and imagine it placed in both cells. Scan the boxes
      nearby as you would for a hidden single, but look for one with no place left.
    </spot>
    <task>
      Select the whole of a palindrome on which two mirrored cells together remove a candidate.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
