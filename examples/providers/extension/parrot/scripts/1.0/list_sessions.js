[...document.querySelector('#conversation').options].map(({ value, text }) => ({ id: value, title: text }))
