<?xml version="1.0" encoding="UTF-8"?>
<section>
  <lesson id="first-game">
    <title>Your First Sudoku</title>
    <alias>How to play</alias>
    <alias>Rules</alias>
    <alias>Tutorial</alias>
    <summary>Learn the rule by playing a small puzzle, one step at a time.</summary>
    <!-- Puzzle 11 of the generator at size 4, level easy, seed 1 -->
    <tutorial puzzle=".2.. 13.. ..31 ..4.">
      <turn>
        <say>Welcome! The aim is to fill every empty cell with a digit from 1 to 4. There is no arithmetic and no guessing, and only one rule.</say>
      </turn>
      <turn>
        <say>A row runs across. Each row must hold 1, 2, 3 and 4, once each, in any order. This is row 2, or R2, which still needs a 2 and a 4.</say>
        <mark row="2"/>
      </turn>
      <turn>
        <say>A column runs down, and it too must hold each digit once. This is column 3, or C3.</say>
        <mark column="3"/>
      </turn>
      <turn>
        <say>So must each box, inside the thick lines; this is box 1. That is the whole rule: each digit once in every row, column and box.</say>
        <mark box="1"/>
      </turn>
      <turn do="select" cells="R1C1">
        <say>Box 1 has just one empty cell. Select it: click or tap it, or move there with the arrow keys.</say>
        <mark box="1"/>
      </turn>
      <turn do="place" cells="R1C1" digits="4">
        <say>Which digit is this box missing? Press it on the number pad, or type it. The small number on a key says how many are left to place.</say>
        <mark box="1"/>
      </turn>
      <turn do="clash" cells="R1C4" digits="4">
        <say>Yes, the 4! Now make a mistake on purpose, to see how one looks. Select the last cell of row 1, and put another 4 there.</say>
      </turn>
      <turn do="clear" cells="R1C4">
        <say>Row 1 has two 4s now, so both are marked as a clash. No harm is done: press Erase or Undo to take the new one away.</say>
        <mark row="1"/>
        <mark cells="R1C1" role="conflict"/>
      </turn>
      <turn do="place" cells="R1C3" digits="1">
        <say>All clear. Now look two ways at once, where row 1 crosses column 3. That cell can repeat no digit of either. Select it, and enter the only digit left.</say>
        <mark row="1" column="3"/>
      </turn>
      <turn do="place" cells="R1C4" digits="3">
        <say>Right: the row had 4 and 2, and the column had 3. Every digit that you find helps with the next. Fill in the last cell of row 1.</say>
        <mark row="1"/>
      </turn>
      <turn do="place" cells="R4C1" digits="3">
        <say>You can also ask where a digit goes. The bottom left box needs a 3, but row 3 and column 2 each have theirs. Put the 3 in the one cell that is left.</say>
        <mark box="3"/>
        <mark from="R3C3" digits="3" cells="R3C1 R3C2"/>
        <mark from="R2C2" digits="3" cells="R4C2"/>
      </turn>
      <turn do="finish">
        <say>That is all you need, so finish the puzzle yourself. Look for a row, column or box that is nearly full. Press Hint if you would like help.</say>
      </turn>
      <turn>
        <say>You have solved a Sudoku! The usual ones have nine digits and larger boxes, but the very same rule. The next lesson shows where to start on one.</say>
      </turn>
    </tutorial>
  </lesson>
</section>
