<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.reliquary.Reliquary</id>
  <name>Reliquary</name>
  <summary>View and edit the data of classic games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Browse and edit Ultima Online's files, rebalance Morrowind's armor into a clean patch, repaint Daggerfall's
      climate map, and shape the position tracks of Oni's animations. Every edit can be undone, and every save
      keeps a backup.
    </p>
  </description>
  <launchable type="desktop-id">org.reliquary.Reliquary.desktop</launchable>
  <provides>
    <binary>reliquary</binary>
    <binary>reliquary-cli</binary>
    <mediatype>application/x-ultima-online-archive</mediatype>
    <mediatype>application/x-morrowind-plugin</mediatype>
    <mediatype>application/x-daggerfall-map</mediatype>
    <mediatype>application/x-oni-resource</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
