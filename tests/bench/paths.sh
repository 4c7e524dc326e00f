#!/bin/sh
# Time a Moving AI scenario, and check every length: tests/bench/run paths MAP SCEN
exec "$NGRID_ROOT/tests/bench/native/run" paths "$@"
