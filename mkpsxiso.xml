<?xml version="1.0" encoding="UTF-8"?>
<!-- The disc's layout. The build runs mkpsxiso on a copy of this file, beside the sources it names. -->
<iso_project image_name="hawser.bin" cue_sheet="hawser.cue">
  <track type="data">
    <!-- The date is fixed so that two builds give the same image. -->
    <identifiers system="PLAYSTATION" application="PLAYSTATION" volume="HAWSER"
                 creation_date="1997010100000000+0"/>
    <license file="license.dat"/>
    <directory_tree>
      <file name="SYSTEM.CNF" source="system.cnf"/>
      <file name="HAWSER.EXE" source="hawser.exe"/>
      <file name="HAWSER.PAK" source="hawser.pak"/>
      <!-- The drive reads and seeks beyond the last file. -->
      <dummy sectors="1024"/>
    </directory_tree>
  </track>
</iso_project>
