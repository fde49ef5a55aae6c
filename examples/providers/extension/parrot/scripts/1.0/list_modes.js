({ options: [...document.querySelector('#mode').options].map(({ value, text }) => ({ value, label: text })) })
