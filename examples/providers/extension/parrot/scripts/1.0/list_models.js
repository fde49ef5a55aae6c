({ options: [...document.querySelector('#model').options].map(({ value, text }) => ({ value, label: text })) })
