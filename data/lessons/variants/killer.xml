<?xml version="1.0" encoding="UTF-8"?>
<section rule="killer">
  <lesson id="cage-last-cell">
    <alias>Killer Sudoku</alias>
    <alias>Sumdoku</alias>
    <alias>Cage remainder</alias>
    <summary>Take a cage’s digits from its sum, and the rest fills its last cell.</summary>
    <idea>
      In a killer, dashed outlines gather the cells into cages. The digits in a cage add up to the
      number in its corner, and none of them repeats there, even where the cage bends into another
      box.
    </idea>
    <idea>
      So a cage with one empty cell is a subtraction. If a cage of 15 holds a 5 and a 4, that leaves
      15 − 9 = 6 for its last cell.
    </idea>
    <spot>
      Begin with any cage of one cell, which is as good as a given. After that, look at the cage
      around every digit that you place: in a cage of two, one digit brings the other.
    </spot>
    <task pick="target">Select the only empty cell of a cage.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="cage-combinations">
    <alias>Killer combinations</alias>
    <alias>Unique sums</alias>
    <alias>Sum combinations</alias>
    <summary>A sum can be made in only a few ways, and other digits stay out.</summary>
    <idea aside="4 7 9 16 17">
      Two different digits make 3 only as 1+2, and 4 only as 1+3. On a 9×9 grid, 16 is 7+9 and 17 is
      8+9. You know the digits of such a cage before you know their order, so all its other
      candidates can go.
    </idea>
    <idea aside="5 7 9 10">
      A sum with more combinations still tells you something. Two cells that make 10 never hold a 5,
      which would need a second 5. And if one of them can only be 1 or 3, the other must be 9 or 7.
    </idea>
    <spot>
      Go first to the cages whose sums are very low or very high for their size. In three cells, 6
      is 1+2+3 and 7 is 1+2+4; on a 9×9 grid, 23 is 6+8+9 and 24 is 7+8+9. Once a cage holds a
      digit, treat the rest as a smaller cage with a smaller sum.
    </spot>
    <task>Select all the cells of a cage that has a candidate which fits no combination.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="cage-single">
    <summary>A cage leaves a cell a few digits, and the cell sees all but one.</summary>
    <idea>
      A cage of 4 in two cells is 1+3, in one order or the other. If one of its cells already sees a
      3 in its row, column or box, that cell must be the 1. The cage cuts the choice down to two or
      three digits, and the placed digits do the rest, with no pencil marks.
    </idea>
    <spot>
      Say the digits of a tight cage to yourself, and look for them along the row and column of each
      of its cells. A cage that lies along a row is usually settled by a digit in one of the columns
      that cross it.
    </spot>
    <task pick="target">
      Select a cell that sees all but one of the digits that its cage allows there.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="cage-needed-digit">
    <alias>Mandatory inclusion</alias>
    <alias>Cage pointing</alias>
    <alias>Locked cage digit</alias>
    <summary>A digit that is in every combination leaves the cells that see the cage.</summary>
    <idea>
      Three cells make 8 as 1+2+5 or as 1+3+4. You may not know which, but both have a 1, so the
      cage holds a 1 somewhere. No cell that sees all the places for that 1 can be a 1 itself. If
      the cage lies in one row, the rest of the row loses it.
    </idea>
    <spot>
      List the combinations of a cage that has only two or three, and see what they share. Four
      cells that make 13 always have a 1, and on a 9×9 grid three that make 22 always have a 9. Then
      check whether the digit’s places lie in one row, column or box.
    </spot>
    <task>
      Select all the cells of a cage that needs a digit, and so takes it from a cell outside.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="innies">
    <alias>Rule of 45</alias>
    <alias>45 rule</alias>
    <alias>Innies and outies</alias>
    <summary>What the cages leave uncovered in a row, column or box has a known sum.</summary>
    <idea aside="21">
      The digits 1 to 9 add up to 45, so every row, column and box of a 9×9 grid does too. On a 6×6
      grid the total is 21. If the cages that lie wholly inside a box add up to 38 of its 45 and
      leave one cell uncovered, that cell must be 45 − 38 = 7.
    </idea>
    <idea aside="4 90 135">
      The uncovered cells are called innies. Several of them act as a cage that nobody drew: two in
      one box that must make 4 are 1+3. You can also take two rows or boxes together, for 90, or
      three, for 135.
    </idea>
    <spot>
      Follow the border of a box, or of a few rows at the edge of the grid, and look for one that
      hardly any cage crosses. Add up the cages inside it. Uncovered cells that are already filled
      do no harm, as you just subtract them too.
    </spot>
    <task>
      Select the innies: the empty cells that the cages inside a row, column or box leave uncovered.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="outies">
    <alias>The 45 rule for cells outside</alias>
    <alias>Overhang</alias>
    <summary>
      What the cages add beyond a row, column or box lies in the cells that stick out.
    </summary>
    <idea>
      Suppose some cages cover a whole row of a 9×9 grid, and one of their cells sticks out into the
      next row. If the cages add up to 52, the row accounts for 45 of that, so the cell that sticks
      out must be 52 − 45 = 7. Such a cell is an outie.
    </idea>
    <idea aside="2">
      With several outies you learn their sum. Take care: outies that do not see each other may hold
      the same digit, so two that make 4 could be 2+2 as well as 1+3.
    </idea>
    <spot>
      Where a cage crosses a border, count its cells on each side. If most are inside, add the whole
      cage to your total and work out the few outside. A filled cell needs no cage over it, as you
      can just add its digit. The outer rows and columns are the best start, since cages can stick
      out on only one side.
    </spot>
    <task>
      Select the outies: the empty cells where the cages that cover a row, column or box stick out.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="cage-blocked-combination">
    <alias>Conflicting combinations</alias>
    <alias>Killer pair</alias>
    <alias>Cage blocker</alias>
    <summary>A combination fails because it would leave nothing for a cell or cage nearby.</summary>
    <idea>
      A combination can fail for what it lacks. If a box has no place for its 2 outside a cage,
      every combination without a 2 is out.
    </idea>
    <idea>
      It can also fail for what it takes. In another puzzle, a two-cell cage of 5, which is 1+4 or
      2+3, might share a row with one of 6. That one needs 1+5 or 2+4, and 1+4 would spoil both. So
      the cage of 5 is 2+3. A cell in that row with only 1 and 4 left would block it just as well.
    </idea>
    <spot>
      Look for small cages that share a row, column or box and compete for the same low or high
      digits. Try each combination in your head, and check the cages and the two-candidate cells
      that see all of it.
    </spot>
    <task>
      Select all the cells of a cage that has a combination which something outside it blocks.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="innie-outie-difference">
    <alias>Innie minus outie</alias>
    <alias>I-O difference</alias>
    <summary>Cells left uncovered and cells that stick out differ by a known amount.</summary>
    <idea>
      Sometimes cages nearly match a box, but leave one cell uncovered and stick out by another. Say
      they add up to 48 on a 9×9 grid. Swapping the outie for the innie would give the box’s 45, so
      the outie is 3 more than the innie.
    </idea>
    <idea>
      That places neither, but it ties them together. The outie is at least 4 and the innie at most
      6, and a candidate of one can go when the other lacks its match. With more cells on a side,
      the same holds for their sum.
    </idea>
    <spot>
      Try this where innies alone and outies alone are both too many. Count each cage that is mostly
      inside the border, leave out each that is mostly outside, and compare with the total. A large
      difference tells the most: on a 9×9 grid, a difference of 8 between two cells means 9 and 1.
    </spot>
    <task>Select the empty innies and outies whose difference removes a candidate.</task>
    <example kept="yes"/>
    <example kept="yes"/>
  </lesson>
  <lesson id="cage-bounds">
    <alias>Cage minimum and maximum</alias>
    <summary>The least and the most that the other cells can make limit a cell.</summary>
    <idea aside="1 2">
      In a cage of four cells, any three make at least 1+2+3 = 6. If the cage adds up to 14, no cell
      can be more than 14 − 6 = 8. It works from above as well: the most that the others can make
      tells you the least that a cell must bring.
    </idea>
    <idea>
      You need no list of combinations for this, which makes it the quick way into a large cage
      that has too many to keep in your head.
    </idea>
    <spot>
      Add up the lowest digits that the cage’s cells could take together, and then the highest. If
      either total is close to the sum, there is little slack, and no cell can stray from its own
      lowest or highest digit by much.
    </spot>
    <task>
      Select all the cells of a cage that has a candidate too high or too low for its sum.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
