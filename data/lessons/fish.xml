<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Fish</title>
  <lesson id="x-wing">
    <alias>Fish of size two</alias>
    <summary>Two lines hold a digit in the same two places.</summary>
    <idea>
      Suppose a digit fits in only two cells of one row, and in only two cells of another row, and
      these four cells line up as the corners of a rectangle. Each row needs the digit, and the two
      cannot put it in the same column, so it ends up on one diagonal of the rectangle or the other.
    </idea>
    <idea>
      You do not know which diagonal, and you do not need to: both give each of the two columns its
      digit. So the digit can go from the rest of those columns. The same works with rows and
      columns swapped.
    </idea>
    <idea>
      This is the smallest of the patterns called fish. The lines that you start from are its base,
      and the crossing lines that lose candidates are its cover.
    </idea>
    <spot>
      Take one digit at a time, and note the rows where it has just two places. Compare those rows
      for a pair with the same columns, and then do the same with the columns.
    </spot>
    <task>Select the four corners of an X-Wing.</task>
    <example cells="4" digits="1" along="row"/>
    <example cells="4" digits="1"/>
  </lesson>
  <lesson id="swordfish">
    <alias>Fish of size three</alias>
    <summary>Three lines hold a digit in only three crossing lines.</summary>
    <idea>
      Suppose that in three rows, the 6 fits nowhere outside columns 2, 5 and 8. Each of these base
      rows needs a 6, and no two of those 6s can share a column. So the three rows supply the 6s of
      all three columns, and no other cell in the columns can be 6.
    </idea>
    <idea aside="2">
      A row need not have all three places. One may use columns 2 and 5, the next 5 and 8, and the
      last 2 and 8, much like the cells of a naked triple. The base can also be three columns, with
      rows as the cover.
    </idea>
    <spot>
      For one digit, list the rows where it has two or three places. Find two that use three columns
      between them, and look for a third row that stays within those columns. Then try again
      starting from the columns.
    </spot>
    <task>Select every place for the digit in the three base lines of a Swordfish.</task>
    <example cells="6" kept="yes">Each of the three lines has two places.</example>
    <example min-cells="7">A line may also have all three.</example>
  </lesson>
  <lesson id="jellyfish">
    <alias>Fish of size four</alias>
    <summary>Four lines hold a digit in only four crossing lines.</summary>
    <idea>
      A Jellyfish has four base lines. If four rows have all their places for the 2 within four
      columns, their four 2s take one of those columns each. That leaves no 2 for any other cell in
      the columns. Each row may have two, three or four places.
    </idea>
    <idea>
      On a 9×9 board you never need a larger fish of this kind. Wherever five or more rows form one,
      the other columns that lack the digit form a smaller one, which removes the same candidates.
    </idea>
    <spot>
      Choose a digit that has been placed once at most; for any other, a smaller pattern does the
      same job. Leave out the rows with more than four places, and look for four that together touch
      only four columns. Do the same with rows and columns swapped.
    </spot>
    <task>Select every place for the digit in the four base lines of a Jellyfish.</task>
    <example digits="1" named="2" along="row"/>
    <example digits="1"/>
  </lesson>
  <lesson id="finned-fish">
    <alias>Sashimi fish</alias>
    <alias>Finned X-Wing</alias>
    <alias>Sashimi X-Wing</alias>
    <alias>Finned Swordfish</alias>
    <alias>Sashimi Swordfish</alias>
    <alias>Finned Jellyfish</alias>
    <alias>Sashimi Jellyfish</alias>
    <summary>A fish with a few extra places still works close to them.</summary>
    <idea>
      Often a fish is spoiled by an extra place in a base line, outside the cover. That place is
      called a fin. Take an X-Wing on 5 with one fin. If the fin is not 5, the X-Wing is real and
      clears its cover lines. If the fin is 5, it clears every cell that it sees.
    </idea>
    <idea>
      A cell that loses its 5 in both cases cannot be 5. Such a cell lies in a cover line, outside
      the base, and in the fin’s box. There may be several fins, as long as the cell sees them all.
    </idea>
    <idea>
      The corner beside the fin may even be missing, so that without the fin its line would have
      only one place. This is a sashimi fish, and the reasoning is the same.
    </idea>
    <spot>
      When a fish almost works, see whether all the places that spoil it lie in one box. If a cover
      line runs through that box, look at its cells there. Those outside the base lines lose the
      digit.
    </spot>
    <task>Select every place for the digit in the base lines of a finned fish, fins included.</task>
    <example form="Finned X-Wing" named="5">
      An X-Wing that a fin would spoil still removes a candidate.
    </example>
    <example form="Sashimi X-Wing">
      In a sashimi fish, the corner beside the fin is missing.
    </example>
    <example form="Finned Swordfish">The same idea works on three lines.</example>
  </lesson>
  <lesson id="franken-fish">
    <alias>Franken X-Wing</alias>
    <alias>Franken Swordfish</alias>
    <alias>Franken Jellyfish</alias>
    <alias>Complex fish</alias>
    <alias>Squirmbag</alias>
    <alias>Whale</alias>
    <alias>Leviathan</alias>
    <summary>A fish uses boxes as well as lines.</summary>
    <idea>
      A fish is really a count, and boxes can be counted as well as lines. Choose some base houses
      that share no place for the 4, so that each needs a 4 of its own. If all their places lie in
      the same number of cover houses, those have just enough 4s to supply them. Places in the cover
      but outside the base can go.
    </idea>
    <idea>
      In a Franken fish, one side has rows, the other has columns, and boxes join either side. For
      example, two rows and a box may be covered by three columns.
    </idea>
    <idea>
      Most have fins, and then only cells that see every fin lose the digit. A place shared by two
      base houses counts as a fin too. A base place that lies in two cover houses can itself be
      removed if it sees every fin, since it would use up both houses at once.
    </idea>
    <spot>
      Start from a fish that is one line short, such as two rows with their places in three columns.
      Look for a box that has the digit only in those columns, and not in those rows, and let it be
      the third base house. If a few places stick out, try them as fins.
    </spot>
    <task>
      Select every place for the digit in the base houses of a Franken fish, with any fins.
    </task>
    <example form="Finned Franken X-Wing" named="4">
      Two base houses meet two cover houses, with a box among them.
    </example>
    <example form="Finned Franken Swordfish">This one has three houses on each side.</example>
  </lesson>
  <lesson id="mutant-fish">
    <alias>Mutant X-Wing</alias>
    <alias>Mutant Swordfish</alias>
    <alias>Mutant Jellyfish</alias>
    <alias>Complex fish</alias>
    <summary>A fish mixes rows and columns on the same side.</summary>
    <idea>
      The count behind a fish never asks what kind of house it is counting. A mutant fish takes full
      advantage: it has rows and columns together in its base, or in its cover, with or without
      boxes.
    </idea>
    <idea>
      Say a box and a row share no place for the 9, so they need two 9s. Apart from one fin, all
      their places lie in one other row and one column. If the fin is not 9, the base takes both 9s
      of that cover. So a cell in the cover but outside the base cannot be 9 if it also sees the
      fin.
    </idea>
    <idea>
      Simpler patterns usually remove the same candidates, so ordinary hints never offer a mutant
      fish.
    </idea>
    <spot>
      Begin with two houses of different kinds that have few places for a digit, such as a row and a
      column, or a row and a box. Cover their places with as few houses as you can, of any kind. If
      you need too many, add a base house that lies mostly inside the cover, and count again.
    </spot>
    <task>
      Select every place for the digit in the base houses of a mutant fish, with any fins.
    </task>
    <example form="Finned Mutant X-Wing" named="9" kept="yes">
      The smallest mutant fish has two houses on each side.
    </example>
    <example form="Finned Mutant Swordfish">
      Three base houses are counted against three cover houses.
    </example>
  </lesson>
</section>
