<?xml version="1.0" encoding="UTF-8"?>
<section>
  <title>Last Resorts</title>
  <lesson id="nishio">
    <alias>Nishio forcing chain</alias>
    <alias>Single-digit trial</alias>
    <summary>A candidate would leave its own digit no place in some house.</summary>
    <idea>
      Nishio is a trial that follows just one digit. Suppose that a cell is 4, and set aside every
      other 4 that it sees. If a house now has one place left for its 4, put it there and repeat.
      Ignore all the other digits.
    </idea>
    <idea>
      If some house ends up with no place for its 4, the assumption was wrong, and the first cell
      cannot be 4. Unlike in an X-Chain, several earlier 4s may work together to force the next. If
      you just run out of forced moves, you have learned nothing.
    </idea>
    <spot>
      Take a digit that still has many places and several strong links, and look at nothing else.
      Try a place that sees the ends of two or more strong links, since it forces several more at
      once. After each, check that every row, column and box can still get the digit.
    </spot>
    <task pick="start">
      Select the cell whose candidate would leave its digit no place in some house.
    </task>
    <example form="Nishio" named="4"/>
    <example form="Nishio"/>
  </lesson>
  <lesson id="template">
    <alias>Pattern overlay method</alias>
    <alias>POM</alias>
    <alias>Templating</alias>
    <alias>Combined templates</alias>
    <summary>A candidate fits no way of placing all the copies of its digit.</summary>
    <idea aside="46,656">
      In a finished 9×9 grid, the nine 5s take one cell in every row, column and box. Any such
      layout is a template. An empty grid has 46,656 of them, but few survive once they must include
      the 5s already placed and use only cells where 5 is a candidate.
    </idea>
    <idea>
      The solution uses one of the survivors. So a candidate that lies in none of them can go, and
      one that lies in all of them is true. The examples show this by supposing the opposite, and
      trying every way to place the remaining copies of the digit.
    </idea>
    <idea>
      This finds everything that one digit alone can tell you, including every fish. Combined
      templates go further, and use the cells settled for one digit to narrow the templates of
      another. It is slow work by hand, so ordinary hints never offer it.
    </idea>
    <spot>
      Choose a digit with few places left. Start in the house where it has the fewest, and from each
      of those places, list every way to finish the digit. Tick the cells that each complete layout
      uses, and remove the candidates that never get a tick.
    </spot>
    <task pick="target">
      Select a cell with a candidate that lies in no template, or in every one.
    </task>
    <example form="Template" named="5"/>
    <example form="Template"/>
  </lesson>
  <lesson id="forcing-chain">
    <alias>Cell forcing chain</alias>
    <alias>Region forcing chain</alias>
    <alias>Unit forcing chain</alias>
    <alias>Multiple forcing chains</alias>
    <summary>Every possible case leads to the same conclusion.</summary>
    <idea>
      Suppose a cell can only be 2, 5 or 8. Try each in turn, and follow a chain from it, where
      every step comes from the one before. If all three chains rule out the same 6 somewhere, that
      6 can go: one of the cases is true, and it does not matter which. If all three place the same
      digit in a cell, enter it.
    </idea>
    <idea>
      That is a cell forcing chain. A region forcing chain takes as its cases all the places for one
      digit in a house. Either way you must cover every case, and nothing learned in one may be used
      in another.
    </idea>
    <spot>
      Look for a chain that would work but for a third candidate in one cell, or a third place in
      one house. You already have two of the cases. Suppose the third is true, and try to reach the
      same conclusion from there. A color for each case keeps them apart.
    </spot>
    <task pick="start">
      Select where a forcing chain’s cases start: one cell, or every place for a digit in one house.
    </task>
    <example form="Cell Forcing Chain" min-cells="4" kept="yes">
      The cases are the candidates of one cell.
    </example>
    <example form="Region Forcing Chain" min-cells="4">
      The cases are the places for a digit in one house.
    </example>
  </lesson>
  <lesson id="forcing-net">
    <alias>Dynamic forcing chain</alias>
    <alias>Contradiction forcing net</alias>
    <alias>Cell forcing net</alias>
    <alias>Region forcing net</alias>
    <alias>Nested forcing net</alias>
    <summary>Consequences branch out and combine until something is proved.</summary>
    <idea>
      In a chain, each step rests on the one before. In a net, a step may rest on several earlier
      ones. A cell with 1, 4 and 9 may lose the 1 along one path and the 4 along another, and only
      both together make it 9.
    </idea>
    <idea>
      If an assumption leaves a cell with no candidate, or a digit with no place in a house, it is
      wrong. Or take every candidate of a cell, or every place for a digit in a house, and keep
      whatever all the cases agree on.
    </idea>
    <idea>
      The hardest puzzles need pointing, pairs or X-Wings inside the net, or a second assumption
      within the first, which makes it nested. This is close to Ariadne’s Thread, with only the
      steps that the proof needs.
    </idea>
    <spot>
      Tie a thread so that you can return, and choose a candidate that forces several cells at once.
      Enter every single that follows, keeping the pencil marks exact. If you reach a contradiction,
      trace it backward to see which steps mattered.
    </spot>
    <task pick="start">
      Select where a forcing net starts: the cell of its assumption, or the cells of all its cases.
    </task>
    <example form="Contradiction Forcing Net" kept="yes">One assumption ends in a contradiction.</example>
    <example form="Cell Forcing Net">
      Here every candidate of one cell leads to the same result.
    </example>
  </lesson>
</section>
