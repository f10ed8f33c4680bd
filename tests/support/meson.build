support_library = static_library('support', files('cargo.c', 'later-weeks.c', 'outside.c', 'sketch.c'), dependencies: data)
support = declare_dependency(link_with: support_library, dependencies: data)
