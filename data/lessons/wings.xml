<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Wings</title>
  <lesson id="xy-wing">
    <alias>Y-Wing</alias>
    <alias>Bent triple</alias>
    <summary>Either digit of one cell forces the same digit into one of two others.</summary>
    <idea>
      Take a cell that can only be 1 or 2, and call it the pivot. Suppose it sees one cell that can
      only be 1 or 3, and another that can only be 2 or 3. These two are the pincers.
    </idea>
    <idea>
      If the pivot is 1, the first pincer must be 3. If the pivot is 2, the second must be 3. So at
      least one pincer is 3, and any cell that sees both pincers cannot be 3. That cell does not
      need to see the pivot.
    </idea>
    <spot>
      Look only at cells with two candidates. Try each as the pivot, and find two cells that it
      sees, each sharing a different one of its digits. If their other digit is the same, look for
      it in the cells that both of them see.
    </spot>
    <task>Select the three cells of an XY-Wing: the pivot and both pincers.</task>
    <example cells="3" digits="3" named="312"/>
    <example cells="3" digits="3"/>
  </lesson>
  <lesson id="xyz-wing">
    <alias>Bent triple</alias>
    <summary>One of three cells must hold the digit that they share.</summary>
    <idea>
      Give the pivot of an XY-Wing the pincers’ shared digit too, so that it can be 1, 2 or 3. One
      pincer is still 1 or 3, and the other 2 or 3. A 1 in the pivot makes the first pincer 3, a 2
      makes the second pincer 3, and otherwise the pivot is 3 itself.
    </idea>
    <idea>
      So one of the three cells is 3. This time a cell must see all three, the pivot included, to
      lose its 3.
    </idea>
    <spot>
      Start from a cell with three candidates. Look for one pincer in its box and one further along
      its row or column, each with a different two of those digits. The cells that can lose a
      candidate are the pivot’s neighbors in both that box and that line.
    </spot>
    <task>Select the three cells of an XYZ-Wing: the pivot and both pincers.</task>
    <example cells="3" digits="3" named="312"/>
    <example cells="3" digits="3"/>
  </lesson>
  <lesson id="w-wing">
    <alias>Semi-remote pair</alias>
    <summary>Two cells with the same pair are joined by a digit’s two places.</summary>
    <idea>
      Take two cells that can each be only 4 or 7, and that do not see each other. Now find a house
      where the 4 fits in only two other cells, one seeing the first cell and one seeing the second.
    </idea>
    <idea>
      That house must put its 4 in one place or the other, and the cell that sees it is then left
      with 7. So at least one of the two matching cells is 7, and no cell that sees both can be 7.
      One digit of the pair makes the connection, and the other is removed.
    </idea>
    <spot>
      Find two cells with the same two candidates in different houses. First check that a cell
      seeing both has one of those digits to lose. Then look for a house whose two places for the
      other digit reach one cell each.
    </spot>
    <task>
      Select the four cells of a W-Wing: the two with the same pair, and the two that join them.
    </task>
    <example cells="4" named="74"/>
    <example cells="4"/>
  </lesson>
  <lesson id="wxyz-wing">
    <alias>Bent quad</alias>
    <alias>VWXYZ-Wing</alias>
    <alias>UVWXYZ-Wing</alias>
    <alias>Doubly linked wing</alias>
    <summary>Four cells with four digits cannot do without one of them.</summary>
    <idea>
      Take a set of three cells in one house with only 1, 2, 3 and 4 between them. They leave out
      one of these digits and hold all the rest. Now add a lone cell that can only be 1 or 4, and
      that sees every 1 in the set. The examples treat it as a set of one, and call the two A and B.
    </idea>
    <idea>
      If the lone cell is 1, the set has no place for a 1, so it must hold the 4. Otherwise the lone
      cell is 4 itself. Either way the wing has a 4, so a cell that sees every 4 in the wing cannot
      be 4. With a set of four or five cells, this is a VWXYZ-Wing or a UVWXYZ-Wing.
    </idea>
    <idea>
      If the lone cell sees every 4 in the set as well, the wing is doubly linked. The set then
      loses whichever digit the lone cell takes, so the wing holds each of its digits exactly once.
      Each can go from the outside cells that see all its places in the wing.
    </idea>
    <spot>
      Look where a box meets a line for four cells with only four digits between them: three in one
      of the houses, and a cell with two candidates in the other. Check that this cell sees all the
      set’s places for one of its digits. Its other digit is the one to remove.
    </spot>
    <task>Select all the cells of a WXYZ-Wing or a larger wing: the lone cell and its set.</task>
    <example form="WXYZ-Wing" named="4231">One cell works with a set of three.</example>
    <example form="Doubly Linked WXYZ-Wing">
      Here both digits of the lone cell link it to the set.
    </example>
    <example form="VWXYZ-Wing">The next size has five cells and five digits.</example>
  </lesson>
</section>
