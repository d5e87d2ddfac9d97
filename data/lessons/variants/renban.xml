<?xml version="1.0" encoding="UTF-8"?>
<section rule="renban">
  <lesson id="renban-single">
    <alias>Renban lines</alias>
    <alias>Consecutive line</alias>
    <alias>Purple line</alias>
    <summary>The digits on a renban line show what its run still lacks.</summary>
    <idea aside="6">
      A purple line holds a run of consecutive digits, in any order and with no digit twice. Three
      cells could read 5, 3, 4, but not 5, 3, 6.
    </idea>
    <idea aside="2">
      So a line of three with a 3 and a 5 must have a 4. With a 3 and a 4 it takes a 2 or a 5, and
      if its last cell sees a 5, that leaves the 2. A digit that the run is sure to need may also
      have just one cell on the line that does not see it.
    </idea>
    <spot>
      Compare the lowest and highest digits on a line with its length. Every digit between them must
      be there, and any cells to spare extend the run at one end or the other.
    </spot>
    <task pick="target">
      Select a cell that the run of its renban line, and the placed digits, settle.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="renban-digit">
    <alias>Renban pointing</alias>
    <alias>Renban middle digits</alias>
    <summary>A digit that is in every possible run must be on the line.</summary>
    <idea>
      A line of four cells with a 2 on it runs 1–4 or 2–5. Both have a 3 and a 4, so the line is
      sure to need those. A cell that sees all the line’s places for the 3 cannot be 3, and if there
      is only one such place, the 3 goes there.
    </idea>
    <idea>
      Long lines need no help. On a 9×9 grid every run of five has the 5, and every run of six has
      4, 5 and 6.
    </idea>
    <spot>
      Work out the lowest run that a line can hold and the highest, and take the digits where they
      overlap. Then see whether the places for one of them lie in a single row, column or box.
    </spot>
    <task>
      Select the whole of a renban line that is sure to need a digit, and so places it or takes it
      from another cell.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="renban-range">
    <alias>Renban runs</alias>
    <summary>A candidate goes when no possible run reaches it.</summary>
    <idea>
      A run cannot jump a gap. If no cell on a line of four can be 4, the digits 1, 2 and 3 are too
      few to fill it, so they all go as well. On a 9×9 grid that leaves the runs 5–8 and 6–9.
    </idea>
    <idea>
      One cell can also hold the whole line near it. If a cell on a line of three is 1 or 2, the run
      is 1–3 or 2–4, and nothing on the line is above 4.
    </idea>
    <spot>
      Look for a digit that is missing from all the pencil marks on a line, and count the digits on
      each side of it. Then look for a cell whose candidates are all low or all high.
    </spot>
    <task>Select the whole of a renban line that has a candidate which is in no possible run.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
