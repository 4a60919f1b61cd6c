<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pegboard.Pegboard</id>
  <name>Pegboard</name>
  <summary>Play Sokoban, a code-breaker and other puzzles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Pegboard comes with a code-breaker, nonograms, and Sokoban and Mines on squares, hexagons and triangles. It gives
      hints, reads the level files that players already have, and keeps every solution.
    </p>
    <p>More games can be installed as plugins, each of which runs confined.</p>
  </description>
  <launchable type="desktop-id">pegboard.desktop</launchable>
  <provides><binary>pegboard</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="@VERSION@" date="@DATE@"/></releases>
</component>
