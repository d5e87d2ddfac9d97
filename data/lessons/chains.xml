<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Chains</title>
  <lesson id="x-chain">
    <alias>X-Cycle</alias>
    <alias>Fishy cycle</alias>
    <alias>Grouped X-Chain</alias>
    <alias>Single-digit chain</alias>
    <summary>Strong and weak links alternate on one digit.</summary>
    <idea>
      A Turbot Fish can grow longer. Join places for the 7 with links that alternate strong, weak,
      strong, and finish on a strong one. The examples draw strong links solid and weak links
      dashed. A strong link may always serve as a weak one.
    </idea>
    <idea>
      Suppose the first cell is not 7. Then the second is, so the third is not, so the fourth is,
      and so on until the last cell is 7. At least one end is therefore 7, and a cell that sees both
      ends cannot be. Places in one box and one line may act together as a group.
    </idea>
    <idea>
      If the two ends see each other, the chain closes into an X-Cycle. Every weak link then has a 7
      at one end or the other, so the rest of its house loses the 7.
    </idea>
    <spot>
      Mark all the strong links of one digit. Cross one, step to a place that its end sees, and
      cross another strong link from there. After each strong link, check whether some place sees
      both where you started and where you are.
    </spot>
    <task>Select every cell in an X-Chain or an X-Cycle.</task>
    <example form="X-Chain" cells="6" named="7">Three strong links are joined by two weak ones.</example>
    <example form="Grouped X-Chain">A group of cells can stand where one cell would.</example>
    <example form="X-Cycle">This chain closes into a loop.</example>
  </lesson>
  <lesson id="xy-chain">
    <alias>XY-Cycle</alias>
    <alias>Bivalue chain</alias>
    <alias>Y-Cycle</alias>
    <summary>Cells with two candidates force each other in turn.</summary>
    <idea>
      Cells with two candidates fall like dominoes. Take four cells with (1, 2), (2, 5), (5, 8) and
      (8, 1), where each sees the next. If the first is not 1, it is 2. Then the second is 5, the
      third is 8, and the last is 1.
    </idea>
    <idea>
      So the first cell or the last is 1, and a cell that sees both cannot be. The chain may have
      any length, as long as it ends on the digit that it began by leaving out. An XY-Wing is such a
      chain of three cells.
    </idea>
    <idea>
      If the ends see each other, it is an XY-Cycle. Of any two neighbors in the loop, one then
      holds the digit that links them. That digit goes from the other cells that see both.
    </idea>
    <spot>
      Choose a cell with two candidates, and remember one of them. Suppose the cell is the other,
      and follow the cells with two candidates that this forces, one after another. Whenever one
      becomes the digit that you remembered, look for that digit in the cells that see both ends.
    </spot>
    <task>Select every cell in an XY-Chain or an XY-Cycle.</task>
    <example form="XY-Chain" cells="4" digits="4" named="1258">Four cells: one more than an XY-Wing.</example>
    <example form="XY-Chain" min-cells="5">A longer chain works the same way.</example>
    <example form="XY-Cycle" min-cells="4">
      Here the ends meet, and the chain becomes a loop.
    </example>
  </lesson>
  <lesson id="aic">
    <alias>AIC</alias>
    <alias>Alternating inference chain</alias>
    <alias>Nice loop</alias>
    <alias>Continuous loop</alias>
    <alias>Discontinuous loop</alias>
    <summary>Strong and weak links alternate through any cells and digits.</summary>
    <idea>
      This chain mixes all the links that you know. A strong link says “if not this, then that”: a
      digit’s only two places in a house, or a cell’s only two candidates. A weak link says “if
      this, then not that”: one digit in two cells that see each other, or any two candidates of one
      cell.
    </idea>
    <idea>
      Alternate them, with a strong link first and last, and at least one end is true. Any candidate
      that both ends rule out can go. The ends may be different digits: if they are a 3 and a 6 in
      cells that see each other, the 3’s cell cannot be 6, and the 6’s cell cannot be 3.
    </idea>
    <idea>
      If supposing that a candidate is false leads back to its being true, it is true. That is a
      discontinuous loop. If the two ends rule each other out, the loop is continuous: every weak
      link has one true end, and removes whatever both of its ends rule out.
    </idea>
    <spot>
      Start at a strong link, suppose one end is false, and say each step to yourself: “not this, so
      that, so not this”. Change digits inside a cell, and change cells along a digit. At each true
      candidate, ask whether it rules out something that your starting candidate rules out too.
    </spot>
    <task>Select every cell in an alternating chain or loop.</task>
    <example form="Alternating Chain" min-cells="4" digits="3" named="613">
      At least one end of the chain is true.
    </example>
    <example form="Continuous Loop" min-cells="4">
      In a continuous loop, every weak link has one true end.
    </example>
  </lesson>
  <lesson id="grouped-aic">
    <alias>Grouped AIC</alias>
    <alias>Grouped nice loop</alias>
    <alias>AIC with groups</alias>
    <alias>AIC with ALS</alias>
    <summary>A chain passes through groups of cells as if they were one.</summary>
    <idea>
      A row with three places for the 4 seems to have no strong link. But if two of them share a
      box, treat them as a group that means “one of these is 4”. Now the row has a strong link: if
      the lone place is not 4, the group is. A true group rules out the 4 in every cell that sees
      all of it.
    </idea>
    <idea>
      A set of cells in one house with one more digit than cells, as in a WXYZ-Wing, makes a strong
      link too. If it loses one digit, it must hold all the others. With these two new kinds of
      link, the chain alternates and ends just like any other.
    </idea>
    <spot>
      When a chain stalls because a digit has two or three places left in a house, see whether they
      lie in one box and one line. If so, carry on from them together, along the line or within the
      box. When it stalls at a cell with three candidates, look for neighbors that would form a pair
      or a triple with it.
    </spot>
    <task>Select every cell in a grouped chain, with all the cells of its groups.</task>
    <example form="Grouped Chain" digits="2" named="54" along="row"/>
    <example form="Grouped Chain" digits="3"/>
  </lesson>
</section>
