<?xml version="1.0" encoding="UTF-8"?>
<section>
  <lesson id="thread">
    <alias>Trial and error</alias>
    <alias>Backtracking</alias>
    <alias>Bifurcation</alias>
    <alias>What-if</alias>
    <alias>Guessing</alias>
    <alias>Proof by contradiction</alias>
    <summary>Try a candidate, and rule it out if it leads to a dead end.</summary>
    <idea>
      In the myth, Ariadne gives Theseus a thread so that he can find his way back out of the
      labyrinth. You can do the same in a puzzle. Remember where you stand, suppose that one
      candidate is right, and follow what it forces.
    </idea>
    <idea>
      If you reach a cell with no candidate left, or a house with no place for a digit, you are at a
      dead end. Take back everything since the assumption. You have proved that candidate wrong, and
      can remove it for good. If the cell could only be 3 or 8 and the 3 fails, it is 8.
    </idea>
    <idea>
      Getting stuck is not a dead end, and proves nothing. Make a second assumption on top of the
      first, and if that fails, take back only the second. With enough patience this solves every
      puzzle, which is why hints keep it for when all else fails.
    </idea>
    <spot>
      Choose a cell with two candidates, so that a dead end settles it. Of the two, try the one that
      forces more digits at once. After that, enter only what is certain, and check the houses that
      you change for a digit with nowhere to go.
    </spot>
    <task pick="start">Select a cell where trying a candidate leads to a dead end.</task>
    <example form="Ariadne’s Thread" min-cells="4" kept="yes"/>
    <example form="Ariadne’s Thread" min-cells="6"/>
  </lesson>
</section>
