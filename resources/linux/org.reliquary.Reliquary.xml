<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ultima-online-archive">
    <comment>Ultima Online archive</comment>
    <glob pattern="*.mul"/>
    <glob pattern="*.uop"/>
    <magic><match type="string" offset="0" value="MYP\0"/></magic>
  </mime-type>
  <mime-type type="application/x-morrowind-plugin">
    <comment>Morrowind plugin</comment>
    <glob pattern="*.esp"/>
    <glob pattern="*.esm"/>
    <glob pattern="*.omwaddon"/>
    <glob pattern="*.omwgame"/>
    <magic><match type="string" offset="0" value="TES3"/></magic>
  </mime-type>
  <mime-type type="application/x-daggerfall-map">
    <comment>Daggerfall world map</comment>
    <glob pattern="climate.pak" weight="80"/>
    <glob pattern="politic.pak" weight="80"/>
  </mime-type>
  <mime-type type="application/x-oni-resource">
    <comment>Oni resource</comment>
    <glob pattern="*.oni"/>
  </mime-type>
</mime-info>
