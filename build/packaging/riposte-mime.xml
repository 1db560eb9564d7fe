<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-riposte">
    <comment>Riposte battle</comment>
    <icon name="riposte"/>
    <glob pattern="*.riposte"/>
  </mime-type>
</mime-info>
