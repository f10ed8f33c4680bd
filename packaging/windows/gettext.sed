# In gettext-runtime/intl/l10nflist.c
# A catalogue with a wide path, as ours has, is mistaken for any with a narrow one, as GTK's have.
s/filename != NULL && \(wcs\|str\)cmp/filename == NULL || \1cmp/
