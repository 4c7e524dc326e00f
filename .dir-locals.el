((nil . ((indent-tabs-mode . nil))))
