<?xml version="1.0" encoding="UTF-8"?>
<section>
  <lesson id="naked-pair">
    <alias>Matching pair</alias>
    <alias>Obvious pair</alias>
    <alias>Locked pair</alias>
    <alias>Naked subset</alias>
    <summary>Two cells of a house have only the same two candidates.</summary>
    <idea>
      Suppose two cells of a row can each be only 2 or 7. If the first is 2, the second is 7. If the
      first is 7, the second is 2. You do not know the order, but either way these two cells use up
      the row’s 2 and its 7.
    </idea>
    <idea>
      So no other cell in the row can be 2 or 7. A cell there with the candidates 2, 7 and 9 must be
      9. This works in any house, and if the pair shares both a line and a box, it clears both.
    </idea>
    <idea>
      Both cells must have those two candidates and no others. If one of them could also be 5, there
      is no pair.
    </idea>
    <spot>
      Fill in the pencil marks, and look at the cells that have exactly two. For each, search its
      row, column and box for a cell with the same two. The pair helps if another cell of that house
      still has either digit.
    </spot>
    <task>Select the two cells of a naked pair.</task>
    <example cells="2" digits="2" kept="yes"/>
    <example cells="2" digits="2"/>
  </lesson>
  <lesson id="hidden-pair">
    <alias>Twins</alias>
    <alias>Hidden subset</alias>
    <summary>Two digits fit in only the same two cells of a house.</summary>
    <idea>
      Suppose that in one box the 3 fits in only two cells, and the 8 fits in only the same two. The
      box needs both digits, and they need a cell each, so together they fill those cells. There is
      no room in them for anything else.
    </idea>
    <idea>
      If the cells had the candidates (1, 3, 8) and (3, 5, 8, 9), both are now just 3 or 8. Note how
      this differs from a naked pair, which clears the rest of its house. A hidden pair clears its
      own two cells.
    </idea>
    <idea>
      A digit that is pushed out may have only one other place in the house, and then you can enter
      it. Hints call that a direct hidden pair.
    </idea>
    <spot>
      Count places rather than candidates. In one house, note each digit that fits in exactly two
      cells, and see whether two such digits have the same cells. Without pencil marks, watch for
      two digits that stand together in the lines crossing a box, since they block the same cells.
    </spot>
    <task>Select the two cells of a hidden pair.</task>
    <example form="Hidden Pair" cells="2" kept="yes">
      The pair pushes other candidates out of its cells.
    </example>
    <example form="Direct Hidden Pair">Here the pair leaves another digit just one place.</example>
  </lesson>
  <lesson id="naked-triple">
    <alias>Matching triple</alias>
    <alias>Obvious triple</alias>
    <alias>Locked triple</alias>
    <alias>Naked subset</alias>
    <summary>Three cells of a house have only three digits between them.</summary>
    <idea>
      If three cells of a house have no candidates but 1, 4 and 6, they need all three of those
      digits, one each. That leaves none for the rest of the house, so no other cell there can be 1,
      4 or 6.
    </idea>
    <idea>
      The cells do not have to match. One may be 1 or 4, the next 4 or 6, and the last 1 or 6. All
      that counts is that the three cells have only three different digits between them.
    </idea>
    <spot>
      In one house, look only at cells with two or three candidates. Find two that have three digits
      between them, and then look for a third cell that adds no new digit.
    </spot>
    <task>Select the three cells of a naked triple.</task>
    <example cells="3" digits="3" kept="yes"/>
    <example cells="3" digits="3"/>
  </lesson>
  <lesson id="hidden-triple">
    <alias>Triplets</alias>
    <alias>Hidden subset</alias>
    <summary>Three digits fit in only three cells of a house.</summary>
    <idea>
      Suppose that in one column the 2, the 5 and the 9 fit nowhere but in the same three cells.
      Three digits need three cells, so they fill them all, and every other candidate in those cells
      can go.
    </idea>
    <idea>
      A digit need not fit in all three. The 2 might fit in the first and second cells, the 5 in the
      second and third, and the 9 in the first and third. What matters is that none of them fits in
      a fourth.
    </idea>
    <idea>
      In a direct hidden triple, a digit that is pushed out has just one place left in the house,
      and the hint enters it there.
    </idea>
    <spot>
      List the digits that have only two or three places in a house. Take two whose places add up to
      three cells, and look for a third digit that stays inside those cells. It helps to ignore all
      the other pencil marks while you do.
    </spot>
    <task>Select the three cells of a hidden triple.</task>
    <example form="Hidden Triple" cells="3" named="592" along="column">Three digits take three cells for themselves.</example>
    <example form="Direct Hidden Triple">
      Here the triple leaves a fourth digit just one place.
    </example>
  </lesson>
  <lesson id="naked-quad">
    <alias>Naked quadruple</alias>
    <alias>Matching quad</alias>
    <alias>Naked subset</alias>
    <summary>Four cells of a house have only four digits between them.</summary>
    <idea>
      The counting behind pairs and triples works for four cells too. If four cells of a house have
      only four digits between them, they use up all four, and the other cells of the house lose
      those digits.
    </idea>
    <idea>
      For example, take four cells with the candidates (1, 2), (3, 4), (1, 2, 3) and (2, 3, 4). No
      two or three of them form a pair or a triple, yet together they have nothing but 1, 2, 3 and
      4.
    </idea>
    <spot>
      Search houses with eight or nine empty cells, and skip any cell with more than four
      candidates. In a house with fewer empty cells, the cells outside a quad form a smaller hidden
      pattern that removes the same candidates, and you may see that one first.
    </spot>
    <task>Select the four cells of a naked quad.</task>
    <example cells="4" digits="4" kept="yes"/>
    <example cells="4" digits="4" kept="yes"/>
  </lesson>
  <lesson id="hidden-quad">
    <alias>Hidden quadruple</alias>
    <alias>Quadruplets</alias>
    <alias>Hidden subset</alias>
    <summary>Four digits fit in only four cells of a house.</summary>
    <idea>
      When four digits have all their places in a house within four cells, they fill those cells. If
      1, 3, 6 and 7 are confined like this, a 9 in one of the cells would leave three cells for four
      digits. So every candidate but those four can go.
    </idea>
    <idea>
      Hidden and naked patterns are two views of one fact. When four digits fill four cells, the
      other empty cells of the house are left with exactly the other digits. Use whichever view is
      smaller.
    </idea>
    <spot>
      This one is rare, so save it for a house that is entirely or almost empty. Set aside every
      digit with more than four places there. Among those that remain, look for four that keep to
      the same four cells.
    </spot>
    <task>Select the four cells of a hidden quad.</task>
    <example cells="4" digits="4" named="1367" kept="yes"/>
    <example cells="4" digits="4" kept="yes"/>
  </lesson>
</section>
