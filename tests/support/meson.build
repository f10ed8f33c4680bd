support_library = static_library('support', files('outside.c'), dependencies: data)
support = declare_dependency(link_with: support_library, dependencies: data)
