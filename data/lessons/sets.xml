<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Almost Locked Sets</title>
  <lesson id="als-xz">
    <alias>Almost locked sets</alias>
    <alias>ALS</alias>
    <alias>ALS XZ rule</alias>
    <alias>Doubly linked ALS-XZ</alias>
    <summary>Two almost locked sets compete for one digit.</summary>
    <idea>
      The cells of a naked pair or triple are a locked set: they have exactly as many digits as
      cells. An almost locked set, or ALS, is some cells of one house with one digit more than that.
      It leaves out one digit and holds all the rest. A single cell with two candidates is the
      smallest.
    </idea>
    <idea>
      Take two such sets, A and B, that both have 2 and 7 among their candidates. If every 2 in A
      sees every 2 in B, at most one set can hold the 2. A set without the 2 must hold the 7. So a
      cell that sees every 7 in both sets cannot be 7. In the name, X is the linking digit and Z is
      the one removed.
    </idea>
    <idea>
      If two digits link the sets, each set leaves out one of them and holds all its other digits.
      Those go from cells that see all their places in that set, and the linking digits go from
      cells that see all their places in both.
    </idea>
    <spot>
      Begin with small sets, such as two cells with three digits. Look for a second set that shares
      two digits with the first. One shared digit must have all its places in both sets within a
      single house. Then look for outside cells that see every place for the other.
    </spot>
    <task>Select all the cells of both sets of an ALS-XZ.</task>
    <example form="ALS-XZ" named="7249">One digit links the two sets.</example>
    <example form="Doubly Linked ALS-XZ" min-cells="5">
      With two linking digits, both sets hold all their other digits.
    </example>
  </lesson>
  <lesson id="sue-de-coq">
    <alias>Two-sector disjoint subsets</alias>
    <alias>SDC</alias>
    <alias>Extended Sue de Coq</alias>
    <summary>Cells in a box and a line have exactly as many digits as they need.</summary>
    <idea>
      Where a box meets a row, take two cells with 1, 2, 3 and 4 between them. Suppose another cell
      of the row can only be 1 or 2, and another cell of the box can only be 3 or 4. That makes four
      cells and four digits.
    </idea>
    <idea>
      No digit can be used twice: the cells with 1 or 2 all share the row, and those with 3 or 4 all
      share the box. So all four digits are used. The rest of the row loses 1 and 2, and the rest of
      the box loses 3 and 4.
    </idea>
    <idea>
      Three cells may lie where the houses meet, and each side may be a larger set. The count works
      whenever there are as many digits as cells and the two sides share no digit. A digit found
      only where the houses meet goes from both.
    </idea>
    <spot>
      Look where a box meets a line for two cells with four digits, or three cells with five. Then
      search the rest of the line for a cell with just two of those digits, and the rest of the box
      for a cell with a different two.
    </spot>
    <task>
      Select all the cells of a Sue de Coq: those where the box meets the line, and the set in each.
    </task>
    <example form="Sue de Coq" cells="4" named="3142" along="row">The smallest form has four cells and four digits.</example>
    <example min-cells="5">With more cells, the counting is the same.</example>
  </lesson>
  <lesson id="als-xy-wing">
    <alias>ALS XY rule</alias>
    <alias>ALS-Y-Wing</alias>
    <summary>Three almost locked sets act like the cells of an XY-Wing.</summary>
    <idea>
      Replace each cell of an XY-Wing with an almost locked set. The middle set is linked to the
      first by one digit, say 1, and to the last by another, say 2. Linked means that all the places
      for that digit in one set see all those in the other. Both outer sets also have a 5.
    </idea>
    <idea>
      If the first set has no 5, it must hold the 1. Then the middle set loses the 1 and must hold
      the 2. Then the last set loses the 2 and must hold the 5. So one of the outer sets has a 5,
      and a cell that sees every 5 in both cannot be 5.
    </idea>
    <spot>
      Try a cell with two candidates as the middle set. For each of its digits, find an almost
      locked set whose places for that digit it all sees. If the two sets share some third digit,
      look for cells that see all of its places in both.
    </spot>
    <task>Select all the cells of the three sets of an ALS-XY-Wing.</task>
    <example form="ALS-XY-Wing" named="5128"/>
    <example form="ALS-XY-Wing"/>
  </lesson>
  <lesson id="als-chain">
    <alias>ALS-XY-Chain</alias>
    <alias>Almost locked set chain</alias>
    <summary>Four or more almost locked sets pass a loss along.</summary>
    <idea>
      An almost locked set can spare only one digit. Take one away, and it needs all the others,
      which may take a digit away from the next set. This can run through any number of sets, as
      long as each is linked to the next by a different digit than the one that it lost.
    </idea>
    <idea>
      Suppose the first set has no 9, and follow the losses until the last set must hold a 9. Then
      at least one of the two end sets has a 9, and a cell that sees every 9 in both cannot be 9. It
      is an XY-Chain with sets in place of cells.
    </idea>
    <spot>
      Follow an XY-Chain until you run out of cells with two candidates. Then look for two or three
      cells of one house that your last digit would reduce to a naked pair or triple. Go on from any
      digit of that set, and keep watching for the digit that you began with.
    </spot>
    <task>Select all the cells of every set in an ALS Chain.</task>
    <example form="ALS Chain" named="9"/>
    <example form="ALS Chain"/>
  </lesson>
  <lesson id="death-blossom">
    <alias>Stem and petals</alias>
    <summary>Every candidate of one cell forces the same digit into some set.</summary>
    <idea>
      Start from one cell, the stem, that can be 1, 2 or 3. For each candidate find a petal: an
      almost locked set that has this digit, and only in cells that the stem sees. Whichever digit
      the stem takes, that petal loses it and must hold all its other digits.
    </idea>
    <idea>
      If all the petals also have an 8, one of them must hold it. So a cell that sees every 8 in
      every petal cannot be 8. The stem may have the 8 as a candidate too. That needs no petal, but
      the cell must then see the stem as well.
    </idea>
    <spot>
      Choose a stem with few candidates, and a nearby candidate that you would like to remove. For
      each digit of the stem, look for a small set that would be forced to hold the unwanted digit.
      The cell that you are aiming at must see all its places in each set.
    </spot>
    <task>Select the stem of a Death Blossom and all the cells of its petals.</task>
    <example form="Death Blossom" min-cells="5" kept="yes"/>
    <example form="Death Blossom" min-cells="5"/>
  </lesson>
</section>
