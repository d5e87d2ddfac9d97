<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Patterns on One Digit</title>
  <lesson id="skyscraper">
    <alias>Grouped Skyscraper</alias>
    <summary>Two parallel lines have a digit twice each, with one pair of ends level.</summary>
    <idea>
      When a digit has only two places in a house, they form a strong link: if one is not the digit,
      the other must be. A Skyscraper is two strong links on the same digit, in parallel lines.
    </idea>
    <idea>
      Picture two columns with two places each for the 5, like two towers. One end of each stands in
      the same row, the ground. That row holds only one 5, so at least one tower has its 5 at the
      other end, the roof. A cell that sees both roofs cannot be 5.
    </idea>
    <idea>
      The towers may also hang upside down or lie along rows, and a box may serve as the ground. In
      a grouped Skyscraper, an end is two or three cells of the line within one box, and a cell must
      see them all to see that end.
    </idea>
    <spot>
      Search as you would for an X-Wing, and keep the near misses: two lines with two places each,
      where only one pair of ends lines up. If the roofs lie in the same row or column of boxes,
      look in each roof’s box for cells in line with the other roof.
    </spot>
    <task>Select every place for the digit in the two lines of a Skyscraper.</task>
    <example form="Skyscraper" cells="4" named="5" along="column"/>
    <example form="Skyscraper" cells="4"/>
  </lesson>
  <lesson id="two-string-kite">
    <alias>2-String Kite</alias>
    <alias>Kite</alias>
    <alias>Grouped Two-String Kite</alias>
    <summary>
      A row and a column have a digit twice each, with one end of each in the same box.
    </summary>
    <idea>
      Here the two strong links cross. A row has only two places for the 8, and so does a column.
      One place from each lies in the same box, in different cells. The box is the kite, and the two
      lines are its strings.
    </idea>
    <idea>
      The box holds only one 8, so at least one string has its 8 at the far end. The cell that sees
      both far ends cannot be 8.
    </idea>
    <idea>
      A string may also have two places inside the box. They act as a group, and the argument holds
      as long as the cell where the strings cross is not a place for the digit.
    </idea>
    <spot>
      For one digit, find a row and a column that each have a single place outside the box where
      they cross, and the rest inside it. From the far end of each string, turn a right angle. The
      cell where these two paths meet loses the digit.
    </spot>
    <task>Select every place for the digit in the row and the column of a Two-String Kite.</task>
    <example form="Two-String Kite" cells="4" named="8">Each string has two cells.</example>
    <example form="Grouped Two-String Kite">
      Here a group of cells in one box acts as one end.
    </example>
  </lesson>
  <lesson id="turbot-fish">
    <alias>Turbot crane</alias>
    <alias>Crane</alias>
    <alias>Grouped Turbot Fish</alias>
    <summary>Two strong links on a digit are joined end to end.</summary>
    <idea>
      The Skyscraper and the kite share one shape: two strong links, with an end of one seeing an
      end of the other. Two places that see each other form a weak link: if one is the digit, the
      other is not. They might also both be wrong.
    </idea>
    <idea>
      Say the links are on 3. The two joined ends cannot both be 3, so at least one link has its 3
      at the free end. A cell that sees both free ends cannot be 3. Hints use the name Turbot Fish
      when at least one of the strong links lies in a box. Despite the name, it is not built like
      the other fish.
    </idea>
    <spot>
      Find a box where a digit has exactly two places, in different rows and columns. From each
      place, look along its row and column for one end of another strong link. Then check the cells
      that see both of the ends that are left over.
    </spot>
    <task>
      Select every place for the digit in the two houses whose strong links make a Turbot Fish.
    </task>
    <example form="Turbot Fish" cells="4" named="3"/>
    <example form="Turbot Fish" cells="4"/>
  </lesson>
  <lesson id="empty-rectangle">
    <alias>Hinge</alias>
    <alias>ER</alias>
    <summary>A box has a digit only in one row and one column.</summary>
    <idea>
      Suppose every place for the 6 in a box lies in one row or one column of it, making an L, a T
      or a cross. The four other cells have no 6, and they are the empty rectangle. The box must put
      its 6 in that row or that column.
    </idea>
    <idea>
      Now find a column outside the box with just two places for the 6, one in that same row and the
      other in a row that misses the box. If the near end is 6, the box must use its column. If not,
      the far end is 6. Either way, the cell where the box’s column meets the far end’s row cannot
      be 6. The same works with rows and columns swapped.
    </idea>
    <spot>
      Look for a box whose places for a digit are covered by one row and one column. Follow each of
      the two lines out of the box until it meets the end of a strong link that runs across it. Go
      to that link’s other end, and complete the rectangle to find the cell that loses the digit.
    </spot>
    <task>
      Select every place for the digit in the box of an Empty Rectangle, and its two places in the
      line.
    </task>
    <example form="Empty Rectangle" named="6" along="column"/>
    <example form="Empty Rectangle"/>
  </lesson>
</section>
