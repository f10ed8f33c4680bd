# In Makefile.in
# The tools that run during the build would be made for Windows too.
s/^BEXE = .*/BEXE =/
s/^LEMON_FOR_BUILD = .*/LEMON_FOR_BUILD = lemon-for-build/
