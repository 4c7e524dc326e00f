#!/bin/sh
# Time paths and sight beside libtcod: tests/bench/run libtcod [MAP SCEN]
# With no map, it generates several.
exec "$NGRID_ROOT/tests/bench/native/run" libtcod "$@"
