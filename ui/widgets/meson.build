widgets = declare_dependency(dependencies: [canvas])
