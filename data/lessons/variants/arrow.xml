<?xml version="1.0" encoding="UTF-8"?>
<section rule="arrow">
  <lesson id="arrow-last-cell">
    <alias>Arrow Sudoku</alias>
    <alias>Sum arrows</alias>
    <summary>With one cell empty, an arrow is a plain sum or difference.</summary>
    <idea aside="1 4 14">
      The digits along an arrow add up to the digit in its circle, which is not itself counted.
      Unlike those in a cage, they may repeat where no other rule forbids it. A pill in place of the
      circle is read as one number, so 1 and 4 mean 14.
    </idea>
    <idea aside="3">
      If an arrow holds 2 and 5, its circle must be 7. If the circle holds 8 and one of two cells on
      the arrow is 3, that leaves 8 − 3 = 5 for the other.
    </idea>
    <spot>
      Count the empty cells of each arrow together with its circle. Where several arrows leave one
      circle, each makes the whole sum by itself, so finishing one helps with the others.
    </spot>
    <task pick="target">Select the only empty cell of an arrow and its circle.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="arrow-bounds">
    <alias>Arrow minimum and maximum</alias>
    <summary>A circle must be large enough, and the digits on its arrow small enough.</summary>
    <idea aside="1 2">
      Three cells on an arrow that see each other make at least 1+2+3, so their circle is at least
      6. On a 9×9 grid the circle is at most 9, and since any two of those cells make at least 3,
      the third is at most 6.
    </idea>
    <idea aside="1 2">
      Check which cells really see each other. Where an arrow bends into another box, two of its
      cells may both be 1, and three cells can make as little as 1+2+1 = 4.
    </idea>
    <spot>
      Start with the longest arrows. Add up the least that their cells can hold to get a floor for
      the circle, then use the circle’s highest candidate to cap each cell. A 1 or 2 that the arrow
      sees can raise the floor a long way.
    </spot>
    <task>
      Select a circle and its whole arrow, where a candidate is too high or too low for the sum.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="arrow-single">
    <summary>An arrow leaves a cell a few digits, and the cell sees all but one.</summary>
    <idea aside="3 4">
      On a 9×9 grid, an arrow with a 6 and one empty cell has 7, 8 or 9 in its circle. If the circle
      already sees a 7 and a 9, it must be 8. It works on the arrow too: under a circled 4, two
      cells in one row are 1 and 3, and a cell that sees a 1 takes the 3.
    </idea>
    <spot>
      Look for a small digit in a circle, or a large one on an arrow. Either leaves so little room
      that you can keep the choices in your head while you check the cell’s row, column and box.
    </spot>
    <task pick="target">
      Select a cell that sees all but one of the digits that its arrow allows there.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="arrow-combinations">
    <alias>Arrow sums</alias>
    <summary>A candidate goes when no way to make the arrow’s sum uses it.</summary>
    <idea>
      A digit can be neither too high nor too low and still not fit. Under a circled 6, two cells in
      one row are 1+5 or 2+4, and never hold a 3, which would need another 3.
    </idea>
    <idea aside="7">
      The circle can lose digits in the same way. If one cell of a two-cell arrow is 1 or 3 and the
      other is 2 or 4, the sum is 3, 5 or 7, so the circle cannot be 4 or 6.
    </idea>
    <spot>
      Pick a short arrow whose cells have few candidates, or one whose circle is filled. For each
      candidate, try to complete the sum from what the other cells have left.
    </spot>
    <task>Select a circle and its whole arrow, where a candidate fits no way to make the sum.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="arrow-needed-digit">
    <alias>Arrow pointing</alias>
    <summary>Every way to reach the circle’s digit uses the same digit.</summary>
    <idea aside="7">
      Once its circle is filled, an arrow whose empty cells all see each other is as good as a cage.
      Three such cells under a 7 are 1+2+4, and under an 8 they are 1+2+5 or 1+3+4. The arrow needs
      a 1 either way, so no cell that sees all its places for the 1 can hold one.
    </idea>
    <spot>
      Look for a filled circle whose arrow runs along a row or column, or stays in one box. A long
      arrow usually needs its 1. A short one needs both its digits once the placed digits leave it a
      single pair.
    </spot>
    <task>
      Select a circle and its whole arrow, where the sum needs a digit and so takes it from another
      cell.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
