int stand_in_version() { return 1; }
